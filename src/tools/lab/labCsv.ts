import { sum, ticks } from 'd3-array';
import { ballName } from '../../formats/ballName.ts';
import { csv, type Cell, type Separator } from '../../formats/csv.ts';
import type { Ball } from '../../physics/ball.ts';
import { energyOf, totalMomentum } from '../../physics/lab/manyBalls.ts';
import type { Recording } from '../../physics/lab/recording.ts';

const ROWS = 1000;

/** Fifteen figures are all that a spreadsheet keeps, and hide floating-point error. */
function table(
  header: string[],
  rows: Cell[][],
  separator?: Separator,
): string {
  const tidy = (cell: Cell): Cell =>
    typeof cell === 'number' ? Number(cell.toPrecision(15)) : cell;
  return csv([header, ...rows.map((row) => row.map(tidy))], separator);
}

const massOf = ({ mass, fixed }: Ball): Cell => (fixed ? 'fixed' : mass);

/** Every ball at about a thousand round times, up to `end`. */
export function motionCsv(
  recording: Recording,
  end: number,
  separator?: Separator,
): string {
  const { balls, title = '' } = recording.scene;
  const header = [
    'time (s)',
    ...balls.flatMap((_, index) =>
      ['x (m)', 'y (m)', 'vx (m/s)', 'vy (m/s)', 'mass (kg)'].map(
        (part) => `${ballName(index)} ${part}`,
      ),
    ),
    'total px (kg m/s)',
    'total py (kg m/s)',
    'total kinetic energy (J)',
    'scene',
  ];
  const rows = [...new Set(ticks(recording.first.time, end, ROWS))].map(
    (time) => {
      const now = recording.ballsAt(recording.cursorAt(time));
      const { x, y } = totalMomentum(now);
      return [
        time,
        ...now.flatMap((ball) => [
          ball.position.x,
          ball.position.y,
          ball.velocity.x,
          ball.velocity.y,
          massOf(ball),
        ]),
        x,
        y,
        sum(now, energyOf),
        title,
      ];
    },
  );
  return table(header, rows, separator);
}

const velocities = (balls: Ball[]): number[] =>
  balls.flatMap(({ velocity }) => [velocity.x, velocity.y]);

/** A row for each remembered collision, up to `end`. */
export function collisionsCsv(
  recording: Recording,
  end: number,
  separator?: Separator,
): string {
  const header = [
    'collision',
    'time (s)',
    'first',
    'second',
    'normal x',
    'normal y',
    'first mass (kg)',
    'second mass (kg)',
    'restitution',
    'impulse (kg m/s)',
    ...['before', 'after'].flatMap((when) =>
      ['first vx', 'first vy', 'second vx', 'second vy'].map(
        (part) => `${part} ${when} (m/s)`,
      ),
    ),
    'kinetic energy before (J)',
    'kinetic energy after (J)',
    'scene',
  ];
  const rows = recording.hits
    .filter(({ time }) => time <= end)
    .map((hit) => {
      const { index, time, a, b, normal, impulse } = hit;
      const before = recording.ballsIn(hit, 'before');
      const after = recording.ballsIn(hit, 'after');
      return [
        index + 1,
        time,
        ballName(a),
        b === 'wall' ? b : ballName(b),
        normal.x,
        normal.y,
        ...before.map(massOf),
        hit.bySpring ? 'spring' : recording.restitutionOf(hit),
        impulse,
        ...velocities([...before, ...after]),
        sum(before, energyOf),
        sum(after, energyOf),
        recording.scene.title ?? '',
      ];
    });
  return table(header, rows, separator);
}
