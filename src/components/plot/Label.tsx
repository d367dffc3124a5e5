import { memo, type ReactNode } from 'react';
import { layOutSymbol } from '../math/layOutSymbol.ts';
import { labelSize, SYMBOL_SIZE, type LabelWords } from './labelSize.ts';
import { termClasses, type LabelMark } from './marks.ts';
import { tenths } from './outline.ts';
import { colourOf, usePaint, whenLit } from './palette.ts';
import { BASELINE, FACES, Text } from './Text.tsx';

/** A pale outline keeps a label legible where it lies across a line. */
const HALO = 3;

const MathSymbol = memo(function MathSymbol({
  tex,
  x,
  y,
}: {
  tex: string;
  x: number;
  y: number;
}): ReactNode {
  const scale = SYMBOL_SIZE / 1000;
  const pieces = layOutSymbol(tex).pieces.map((piece, index) => (
    <path
      key={index}
      d={piece.path}
      transform={`translate(${Math.round(piece.x)} ${Math.round(piece.y)}) scale(${piece.scale})`}
    />
  ));
  return (
    <g
      data-symbol={tex}
      transform={`translate(${tenths(x)} ${tenths(y + BASELINE * FACES.plain.fontSize)}) scale(${scale})`}
      strokeWidth={HALO / scale}
    >
      {/* The halos come first, so that none covers a neighbouring piece. */}
      {pieces}
      <g stroke="none">{pieces}</g>
    </g>
  );
});

type WordsProps = LabelWords & Pick<LabelMark, 'term'>;

/** Apart from its place, so that moving a label does not draw it again. */
const Words = memo(function Words(words: WordsProps): ReactNode {
  const { term, tex, text, note, face = 'plain' } = words;
  const { width, height, line, symbolWidth } = labelSize(words);
  const [left, middle] = [-line.width / 2, (line.height - height) / 2];
  const halo = usePaint('stroke', 'panel');
  // Text beside a symbol shares the symbol's baseline.
  const rise = tex
    ? BASELINE * (FACES[face].fontSize - FACES.plain.fontSize)
    : 0;
  return (
    <g className={termClasses(term)} {...usePaint('fill', colourOf(term))}>
      {term && halo.style && (
        <rect
          x={tenths(-width / 2)}
          y={tenths(-height / 2)}
          width={tenths(width)}
          height={tenths(height)}
          rx={4}
          fillOpacity={0}
          style={{ fillOpacity: whenLit(0, 0.14) }}
        />
      )}
      <g
        {...halo}
        strokeWidth={HALO}
        strokeOpacity={0.65}
        strokeLinejoin="round"
        paintOrder="stroke"
        textAnchor="middle"
      >
        {tex && <MathSymbol tex={tex} x={left} y={middle} />}
        {text && (
          <Text
            {...{ face, term }}
            x={tex ? tenths(left + symbolWidth) : 0}
            y={middle - rise}
            textAnchor={tex ? 'start' : undefined}
          >
            {text}
          </Text>
        )}
        {note && (
          <Text face="tick" term={term} x={0} y={line.height / 2}>
            {note}
          </Text>
        )}
      </g>
    </g>
  );
});

interface LabelProps extends WordsProps, Pick<LabelMark, 'id' | 'opacity'> {
  /** Of its middle. */
  x: number;
  y: number;
}

/** Its props are plain values, so a label that a drag leaves alone costs nothing. */
export const Label = memo(function Label(props: LabelProps): ReactNode {
  const { id, opacity, x, y, term, tex, text, note, face } = props;
  return (
    <g data-label={id} transform={`translate(${x} ${y})`} opacity={opacity}>
      <Words {...{ term, tex, text, note, face }} />
    </g>
  );
});
