export type { Ball } from './ball.ts';
export { collide, type Collision } from './collide.ts';
export { separate } from './separate.ts';
export { timeOfImpact } from './timeOfImpact.ts';
export type { Vec } from './vec.ts';
export { createWorld, type World } from './world/createWorld.ts';
export type { Scene } from './world/scene.ts';
