import { vec } from '../../../physics/vec.ts';
import { circles, detail, path, solid, wheels, type Thing } from './thing.ts';

/** A toy cannon, whose muzzle is the front. */
export const CANNON: Thing = {
  front: 1,
  top: 0.4,
  foot: 1,
  parts: [
    solid(circles(10, vec(-104, 0))),
    solid(path('M-20 -30 L-108 -88 L-108 -100 L-92 -100 L-8 -66 Z')),
    solid(path('M-62 40 L86 27 L86 -27 L-62 -40 C-110 -40 -110 40 -62 40 Z')),
    solid(path('M86 34 L100 34 L100 -34 L86 -34 Z')),
    ...wheels(38, vec(-8, -62)),
    detail(
      path(
        'M-46 -62 L30 -62 M-8 -24 L-8 -100 M-35 -89 L19 -35 M-35 -35 L19 -89 M-56 39 L-56 -39',
      ),
    ),
  ],
};
