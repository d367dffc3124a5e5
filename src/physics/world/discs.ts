import { inertia, type Ball } from '../ball.ts';

type Samples = Float32Array | Float64Array;

/**
 * Every ball as it left its last collision. Looking at a later time changes
 * nothing here, which is why slicing a run cannot change it.
 */
export class Discs {
  readonly count: number;
  /**
   * x, y, vx, vy, since, radius, inertia and mass, side by side so that one trip
   * to memory fetches a disc. Named offsets would make the readers below too
   * long for V8 to inline.
   */
  private readonly numbers: Float64Array;
  private readonly fixedAsGiven: (boolean | undefined)[];

  constructor(balls: readonly Ball[]) {
    this.count = balls.length;
    this.numbers = new Float64Array(8 * balls.length);
    this.fixedAsGiven = balls.map((ball) => ball.fixed);
    balls.forEach((ball, disc) => {
      this.place(disc, ball.position.x, ball.position.y, 0);
      this.setVelocity(disc, ball.velocity.x, ball.velocity.y);
      this.numbers[8 * disc + 5] = ball.radius;
      this.numbers[8 * disc + 6] = inertia(ball);
      this.numbers[8 * disc + 7] = ball.mass;
    });
  }

  x(disc: number): number {
    return this.numbers[8 * disc]!;
  }

  y(disc: number): number {
    return this.numbers[8 * disc + 1]!;
  }

  vx(disc: number): number {
    return this.numbers[8 * disc + 2]!;
  }

  vy(disc: number): number {
    return this.numbers[8 * disc + 3]!;
  }

  /** The time at which the disc was at `x` and `y`. */
  since(disc: number): number {
    return this.numbers[8 * disc + 4]!;
  }

  radius(disc: number): number {
    return this.numbers[8 * disc + 5]!;
  }

  inertia(disc: number): number {
    return this.numbers[8 * disc + 6]!;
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
    this.numbers[8 * disc] = x;
    this.numbers[8 * disc + 1] = y;
    this.numbers[8 * disc + 4] = time;
  }

  coastTo(disc: number, time: number): void {
    const wait = time - this.since(disc);
    this.numbers[8 * disc]! += this.vx(disc) * wait;
    this.numbers[8 * disc + 1]! += this.vy(disc) * wait;
    this.numbers[8 * disc + 4] = time;
  }

  setVelocity(disc: number, vx: number, vy: number): void {
    this.numbers[8 * disc + 2] = vx;
    this.numbers[8 * disc + 3] = vy;
  }

  push(disc: number, changeX: number, changeY: number): void {
    this.numbers[8 * disc + 2]! += changeX;
    this.numbers[8 * disc + 3]! += changeY;
  }

  ballAt(disc: number, time: number): Ball {
    const fixed = this.fixedAsGiven[disc];
    const ball = {
      position: { x: this.xAt(disc, time), y: this.yAt(disc, time) },
      velocity: { x: this.vx(disc), y: this.vy(disc) },
      mass: this.numbers[8 * disc + 7]!,
      radius: this.radius(disc),
    };
    return fixed === undefined ? ball : { ...ball, fixed };
  }

  samplePositions(into: Samples, time: number): void {
    this.checkRoom(into);
    for (let disc = 0; disc < this.count; disc++) {
      into[2 * disc] = this.xAt(disc, time);
      into[2 * disc + 1] = this.yAt(disc, time);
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
