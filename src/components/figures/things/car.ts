import { vec } from '../../../physics/vec.ts';
import { path, shade, solid, wheels, type Thing } from './thing.ts';

export const CAR: Thing = {
  front: 1,
  top: 0.42,
  foot: 0.36,
  parts: [
    solid(
      path(
        'M-94 -21 Q-100 -21 -100 -14 L-99 6 Q-98 14 -88 16 L-76 18 C-62 36 -52 42 -34 42 L-4 42 C12 42 24 32 40 18 C70 16 96 12 99 2 L100 -14 Q100 -21 94 -21 Z',
      ),
    ),
    shade(
      path(
        'M-64 19 C-55 31 -47 36 -34 36 L-24 36 L-24 19 Z M-18 19 L-18 36 L-5 36 C8 36 17 29 28 19 Z M86 8 Q96 6 97 0 L86 1 Z',
      ),
    ),
    ...wheels(17, vec(-58, -19), vec(58, -19)),
  ],
};

export const CAR_FROM_ABOVE: Thing = {
  front: 1,
  top: 0.48,
  parts: [
    solid(
      path('M32 44 L27 58 L36 57 L42 44 Z M32 -44 L27 -58 L36 -57 L42 -44 Z'),
    ),
    solid(
      path(
        'M-78 46 L58 47 C92 46 100 30 100 0 C100 -30 92 -46 58 -47 L-78 -46 C-97 -45 -100 -30 -100 0 C-100 30 -97 45 -78 46 Z',
      ),
    ),
    shade(
      path(
        'M24 31 Q31 0 24 -31 L48 -38 Q64 0 48 38 Z M-52 30 Q-56 0 -52 -30 L-72 -34 Q-82 0 -72 34 Z M76 38 Q90 35 93 22 L84 25 Z M76 -38 Q90 -35 93 -22 L84 -25 Z',
      ),
    ),
  ],
};
