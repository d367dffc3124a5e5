import { detail, path, solid, type Thing } from './thing.ts';

export const BULLET: Thing = {
  front: 1,
  top: 0.4,
  parts: [
    solid(path('M-100 -40 L-10 -40 Q64 -38 100 0 Q64 38 -10 40 L-100 40 Z')),
    detail(path('M-64 -40 L-64 40')),
  ],
};
