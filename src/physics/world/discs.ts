import { inertia, type Ball } from '../ball.ts';
import { alignedBuffer } from './alignedBuffer.ts';
import { NUMBER, PLAN } from './records.ts';

const { X, Y, VX, VY, SINCE, RADIUS, INERTIA, RECORD } = NUMBER;
const { LAST_PARTNER, PLAN_SIZE, HIT_TIME_STRIDE } = PLAN;

type Samples = Float32Array | Float64Array;

/**
 * Every ball as it left its last collision. Looking at a later time changes
 * nothing here, which is why slicing a run cannot change it.
 */
export class Discs {
  readonly count: number;
  /** Laid out in `records.ts`. */
  readonly numbers: Float64Array;
  readonly integers: Int32Array;
  readonly plans: Int32Array;
  /** When each disc is to hit its `PARTNER`; Infinity if it has none. */
  readonly hitTimes: Float64Array;
  private readonly masses: Float64Array;
  private readonly fixedAsGiven: (boolean | undefined)[];

  constructor(balls: readonly Ball[]) {
    this.count = balls.length;
    const { count } = this;
    const plansAt = 8 * RECORD * count;
    const buffer = alignedBuffer(plansAt + 4 * PLAN_SIZE * count);
    this.numbers = new Float64Array(buffer, 0, RECORD * count);
    this.integers = new Int32Array(buffer, 0, 2 * RECORD * count);
    this.plans = new Int32Array(buffer, plansAt, PLAN_SIZE * count);
    this.hitTimes = new Float64Array(buffer, plansAt, HIT_TIME_STRIDE * count);
    this.masses = Float64Array.from(balls, (ball) => ball.mass);
    this.fixedAsGiven = balls.map((ball) => ball.fixed);
    balls.forEach((ball, disc) => {
      this.place(disc, ball.position.x, ball.position.y, 0);
      this.setVelocity(disc, ball.velocity.x, ball.velocity.y);
      this.numbers[RECORD * disc + RADIUS] = ball.radius;
      this.numbers[RECORD * disc + INERTIA] = inertia(ball);
      this.plans[PLAN_SIZE * disc + LAST_PARTNER] = -1;
    });
  }

  x(disc: number): number {
    return this.numbers[RECORD * disc + X]!;
  }

  y(disc: number): number {
    return this.numbers[RECORD * disc + Y]!;
  }

  vx(disc: number): number {
    return this.numbers[RECORD * disc + VX]!;
  }

  vy(disc: number): number {
    return this.numbers[RECORD * disc + VY]!;
  }

  /** The time at which the disc was at `x` and `y`. */
  since(disc: number): number {
    return this.numbers[RECORD * disc + SINCE]!;
  }

  radius(disc: number): number {
    return this.numbers[RECORD * disc + RADIUS]!;
  }

  inertia(disc: number): number {
    return this.numbers[RECORD * disc + INERTIA]!;
  }

  isFixed(disc: number): boolean {
    return this.inertia(disc) === Infinity;
  }

  xAt(disc: number, time: number): number {
    return this.x(disc) + this.vx(disc) * (time - this.since(disc));
  }

  yAt(disc: number, time: number): number {
    return this.y(disc) + this.vy(disc) * (time - this.since(disc));
  }

  place(disc: number, x: number, y: number, time: number): void {
    this.numbers[RECORD * disc + X] = x;
    this.numbers[RECORD * disc + Y] = y;
    this.numbers[RECORD * disc + SINCE] = time;
  }

  setVelocity(disc: number, vx: number, vy: number): void {
    this.numbers[RECORD * disc + VX] = vx;
    this.numbers[RECORD * disc + VY] = vy;
  }

  ballAt(disc: number, time: number): Ball {
    const fixed = this.fixedAsGiven[disc];
    const ball = {
      position: { x: this.xAt(disc, time), y: this.yAt(disc, time) },
      velocity: { x: this.vx(disc), y: this.vy(disc) },
      mass: this.masses[disc]!,
      radius: this.radius(disc),
    };
    return fixed === undefined ? ball : { ...ball, fixed };
  }

  samplePositions(into: Samples, time: number): void {
    this.checkRoom(into);
    const { numbers, count } = this;
    for (let disc = 0; disc < count; disc++) {
      const own = RECORD * disc;
      const wait = time - numbers[own + SINCE]!;
      into[2 * disc] = numbers[own + X]! + numbers[own + VX]! * wait;
      into[2 * disc + 1] = numbers[own + Y]! + numbers[own + VY]! * wait;
    }
  }

  sampleVelocities(into: Samples): void {
    this.checkRoom(into);
    for (let disc = 0; disc < this.count; disc++) {
      into[2 * disc] = this.vx(disc);
      into[2 * disc + 1] = this.vy(disc);
    }
  }

  /** A typed array would drop what does not fit, in silence. */
  private checkRoom({ length }: Samples): void {
    if (length < 2 * this.count) {
      throw new RangeError(
        `the array must hold ${2 * this.count} numbers, two for each ball, not ${length}`,
      );
    }
  }
}
