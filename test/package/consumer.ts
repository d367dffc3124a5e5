// A user's program: compiled and run against the installed package.
import { parseNumber, readScene, writeScene } from 'carom/formats';
import { collide, type Ball } from 'carom/physics';

const ball = (x: number, speed: number): Ball => ({
  position: { x, y: 0 },
  velocity: { x: speed, y: 0 },
  mass: 1,
  radius: 0.5,
});

const file = writeScene({ balls: [ball(0, parseNumber('1,5')), ball(1, 0)] });
const [a, b] = readScene(file).balls as [Ball, Ball];
const { after } = collide(a, b);
console.log(after.map(({ velocity }) => velocity.x).join(' '));

// @ts-expect-error A result typed as `any` would let this through.
export const speed: string = parseNumber('1');
// @ts-expect-error As would this.
export const mass: string = after[0].mass;
