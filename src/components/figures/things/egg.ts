import { detail, path, solid, type Thing } from './thing.ts';

export const EGG: Thing = {
  front: 0.76,
  top: 1,
  parts: [
    solid(
      path(
        'M0 104 C42 104 76 34 76 -20 C76 -68 42 -96 0 -96 C-42 -96 -76 -68 -76 -20 C-76 34 -42 104 0 104 Z',
      ),
    ),
    detail(path('M-50 20 Q-42 56 -20 76')),
  ],
};
