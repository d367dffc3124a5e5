import { detail, path, solid, type Thing } from './thing.ts';

/** A brick wall, seen from the side. */
export const WALL: Thing = {
  front: 0.4,
  top: 1,
  parts: [
    solid(path('M-40 -100 L40 -100 L40 100 L-40 100 Z')),
    detail(
      path(
        'M-40 -60 L40 -60 M-40 -20 L40 -20 M-40 20 L40 20 M-40 60 L40 60 M0 -60 L0 -20 M0 20 L0 60',
      ),
    ),
  ],
};
