import clsx from 'clsx';
import type { ReactNode } from 'react';
import {
  along,
  length,
  quarterTurn,
  subtract,
  unit,
  type Vec,
} from '../../physics/vec.ts';
import {
  termClasses,
  type ArrowMark,
  type DiscMark,
  type ShapeMark,
} from './marks.ts';
import styles from './Shape.module.css';
import type { Frame } from './view.ts';

const HEAD_LENGTHS: Partial<Record<ArrowMark['stroke'], number>> = {
  bold: 16,
  medium: 12,
  guide: 8,
};

function pathData(points: readonly Vec[]): string {
  const pairs = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return pairs.length === 0 ? '' : `M${pairs.join('L')}`;
}

function drawArrow(mark: ArrowMark, { toScreen }: Frame): ReactNode {
  const [from, to] = [toScreen(mark.from), toScreen(mark.to)];
  const reach = length(subtract(to, from));
  if (reach < 1) return null;
  const way = unit(subtract(to, from));
  const head = Math.min(HEAD_LENGTHS[mark.stroke] ?? 10, reach);
  const neck = along(to, way, -head);
  const barb = (side: number): Vec =>
    along(neck, quarterTurn(way), side * head * 0.42);
  return (
    <>
      <path
        className={styles[mark.stroke]}
        d={pathData([from, along(neck, way, head * 0.1)])}
      />
      <path className={styles.head} d={pathData([to, barb(1), barb(-1), to])} />
    </>
  );
}

function discLook({ ghost, clear }: DiscMark): string {
  if (ghost) return 'ghost';
  return clear ? 'clearDisc' : 'disc';
}

function draw(mark: ShapeMark, frame: Frame): ReactNode {
  if (mark.kind === 'arrow') return drawArrow(mark, frame);
  if (mark.kind === 'path') {
    return (
      <path
        className={clsx(styles[mark.stroke], mark.fill && styles[mark.fill])}
        d={mark.runs.map((run) => pathData(run.map(frame.toScreen))).join('')}
      />
    );
  }
  const { x, y } = frame.toScreen(mark.at);
  const [radius, look] =
    mark.kind === 'disc'
      ? [mark.radius * frame.view.scaleX, discLook(mark)]
      : [mark.size, mark.hollow ? 'hollow' : 'dot'];
  return <circle className={styles[look]} cx={x} cy={y} r={radius} />;
}

export function Shape(props: { mark: ShapeMark; frame: Frame }): ReactNode {
  const { mark, frame } = props;
  return (
    <g
      className={clsx(styles.shape, termClasses(mark.term))}
      opacity={mark.opacity}
      data-mark={mark.id}
    >
      {draw(mark, frame)}
    </g>
  );
}
