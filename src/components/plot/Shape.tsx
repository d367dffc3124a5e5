import { memo, useMemo, type ReactNode } from 'react';
import { FILLS, lineOf } from './looks.ts';
import { termClasses, type ShapeMark } from './marks.ts';
import type { Outline } from './outline.ts';
import { colourOf, usePaint, whenLit } from './palette.ts';

type ShapeProps = Outline &
  Pick<ShapeMark, 'id' | 'term' | 'opacity' | 'isSubject'>;

/** Its props are plain values, so a shape that a drag leaves alone costs nothing. */
export const Shape = memo(function Shape(props: ShapeProps): ReactNode {
  const { id, term, opacity, path, look, head } = props;
  const line = lineOf(look);
  const fillName = props.fill ?? line.fill;
  const fill = fillName && FILLS[fillName];
  const { color, style } = usePaint('color', line.colour ?? colourOf(term));
  const panel = usePaint('fill', 'panel');
  const litStyle = useMemo(
    () =>
      style && {
        ...style,
        strokeWidth: whenLit(line.width, line.litWidth ?? 2, 'px'),
        fillOpacity: fill?.litOpacity && whenLit(fill.opacity, fill.litOpacity),
      },
    [style, line, fill],
  );
  // The styles sit on the group, so that a new path does not resolve them again.
  return (
    <g
      data-mark={id}
      data-subject={props.isSubject || undefined}
      className={termClasses(term)}
      color={color}
      opacity={opacity}
      fill={fill ? 'currentColor' : 'none'}
      fillOpacity={fill?.opacity}
      stroke="currentColor"
      strokeWidth={line.width}
      strokeOpacity={line.opacity}
      strokeDasharray={line.dashes}
      strokeLinecap={line.round ? 'round' : undefined}
      strokeLinejoin="round"
      // A faint wash does not look like a shape, so only its edge answers the pointer.
      pointerEvents={fillName === 'wash' ? 'stroke' : undefined}
      style={litStyle}
    >
      {fill?.opaque && (
        <path d={path} {...panel} fillOpacity={1} stroke="none" />
      )}
      <path d={path} />
      {head && <path d={head} fill="currentColor" stroke="none" />}
    </g>
  );
});
