import { vec } from '../../../physics/vec.ts';
import { circles, detail, path, solid, type Thing } from './thing.ts';

/** A seated person, whose chest is the front. */
export const DRIVER: Thing = {
  front: 0.24,
  top: 0.9,
  foot: 1,
  parts: [
    solid(
      path(
        'M-20 30 C-18 48 16 48 21 28 Q27 4 21 -34 L66 -30 Q80 -30 84 -42 L98 -88 L116 -90 Q122 -100 112 -100 L84 -100 L64 -56 L-4 -66 C-28 -66 -26 -40 -20 30 Z',
      ),
    ),
    solid(circles(19, vec(4, 69))),
    solid(
      path(
        'M-4 24 C-6 36 10 38 13 26 L22 2 L52 10 C64 12 66 0 56 -3 L20 -13 Q12 -15 9 -8 Z',
      ),
    ),
  ],
};

/** It fits the driver when both are drawn about the same centre. */
export const SEAT: Thing = {
  front: 0.55,
  top: 0.5,
  foot: 1,
  parts: [
    detail(
      path(
        'M-42 46 Q-32 50 -30 38 L-32 -56 Q-30 -72 -12 -73 L48 -66 Q56 -74 48 -81 L-24 -88 Q-46 -86 -47 -62 L-49 36 Q-49 44 -42 46 M-16 -87 L-16 -100 M34 -82 L34 -100',
      ),
    ),
  ],
};
