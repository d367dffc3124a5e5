import { detail, path, solid, type Thing } from './thing.ts';

/** A baseball bat, upright, which strikes with its barrel. */
export const BAT: Thing = {
  front: 0.17,
  top: 0.7,
  parts: [
    solid(
      path(
        'M-17 56 C-17 75 17 75 17 56 L17 0 C17 -40 6 -60 6 -96 L6 -126 C15 -128 15 -136 0 -136 C-15 -136 -15 -128 -6 -126 L-6 -96 C-6 -60 -17 -40 -17 0 Z',
      ),
    ),
    detail(
      path(
        'M-7 -84 L7 -80 M-6 -94 L6 -90 M-6 -104 L6 -100 M-6 -114 L6 -110 M-6 -124 L6 -120',
      ),
    ),
  ],
};
