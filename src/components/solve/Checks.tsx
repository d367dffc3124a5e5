import type { ReactNode } from 'react';
import { toFigures } from '../../formats/figures.ts';
import { momentaOf, SAME } from '../../physics/solve/audit.ts';
import { length } from '../../physics/vec.ts';
import { Icon } from '../controls/Icon.tsx';
import type { AnswerProps } from './Answer.tsx';
import styles from './Solution.module.css';

/** On a phone, a power of ten may go under its digits. */
function breakable(number: string): string {
  return number.replace('\u00a0×', ' ×');
}

/** The totals before and after, each added up afresh from the velocities. */
export function Checks(props: AnswerProps & { name?: string }): ReactNode {
  const { problem, answer, figures, name } = props;
  const { mass, before, inPlane } = problem;
  const { momentum, energy, after } = answer;
  const usual = Math.max(
    ...[before, after].flatMap((velocities) =>
      momentaOf(mass, velocities).map(length),
    ),
  );
  const rows = [
    ...(inPlane ? (['x', 'y'] as const) : (['x'] as const)).map((axis) => ({
      name: inPlane ? `${axis} momentum` : 'Momentum',
      unit: 'kg·m/s',
      term: 'momentum',
      values: [momentum.before[axis], momentum.after[axis]] as const,
      scale: usual,
    })),
    {
      name: 'Kinetic energy',
      unit: 'J',
      term: 'energy',
      values: [energy.before, energy.after] as const,
      scale: 1e-10 * energy.before,
    },
  ];

  return (
    <table className={styles.checks}>
      {mass.b === Infinity && (
        <caption>
          A’s alone. B takes up any change, and is not moved by it.
        </caption>
      )}
      {name && <caption>{name}</caption>}
      <thead>
        <tr>
          <td />
          <th>before</th>
          <th>after</th>
          <th>
            <span className="spoken">verdict</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, unit, term, values: [was, now], scale }) => {
          const size = Math.max(scale, Math.abs(was));
          // A loss can be real, and still too small to see in the totals.
          const kept =
            Math.abs(now - was) <= SAME * size &&
            (term === 'momentum' || answer.energyLost === 0);
          const falls =
            term === 'energy' && mass.b < Infinity
              ? answer.energyLost > 0
              : now < was;
          return (
            <tr key={name} className={`term-${term}`}>
              <th scope="row">
                {name} <small>{unit}</small>
              </th>
              <td>{breakable(toFigures(was, figures, scale))}</td>
              <td>{breakable(toFigures(now, figures, scale))}</td>
              <td>
                {kept && <Icon name="tick" />}
                {kept
                  ? 'kept'
                  : term === 'momentum'
                    ? 'differs'
                    : falls
                      ? 'falls'
                      : 'rises'}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
