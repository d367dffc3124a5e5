import { detail, path, solid, type Thing } from './thing.ts';

export const ROCK: Thing = {
  front: 1,
  top: 0.84,
  parts: [
    solid(
      path(
        'M100 -16 L100 12 L84 34 L72 62 L30 76 L8 86 L-34 80 L-56 56 L-82 44 L-102 -8 L-94 -34 L-98 -52 L-66 -78 L-14 -82 L16 -76 L58 -80 L88 -56 Z',
      ),
    ),
    detail(
      path(
        'M30 76 L42 44 L84 34 M42 44 L36 30 M-56 56 L-48 30 L-62 4 M-94 -34 L-58 -46 L-44 -62 M88 -56 L60 -40 L56 -18 M60 -40 L34 -52',
      ),
    ),
  ],
};
