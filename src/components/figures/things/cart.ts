import { vec } from '../../../physics/vec.ts';
import { path, solid, wheels, type Thing } from './thing.ts';

/** A laboratory cart, with a buffer at each end. */
export const CART: Thing = {
  front: 1,
  top: 0.42,
  foot: 0.72,
  parts: [
    solid(path('M-100 -14 L100 -14 L100 14 L-100 14 Z')),
    solid(
      path(
        'M-78 -42 L78 -42 Q90 -42 90 -30 L90 30 Q90 42 78 42 L-78 42 Q-90 42 -90 30 L-90 -30 Q-90 -42 -78 -42 Z',
      ),
    ),
    ...wheels(22, vec(-54, -50), vec(54, -50)),
  ],
};
