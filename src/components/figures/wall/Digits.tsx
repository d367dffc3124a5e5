import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { formatCount } from '../../../formats/count.ts';
import { vec } from '../../../physics/vec.ts';
import { heavierFor } from '../../../physics/wall/wallCount.ts';
import { joined } from '../../plot/outline.ts';
import { Shape } from '../../plot/Shape.tsx';
import { Svg } from '../../plot/Svg.tsx';
import { Text } from '../../plot/Text.tsx';
import type { Size } from '../../plot/view.ts';

export interface CountProgress {
  count: number;
  /** From 0 to 1. */
  progress: number;
  finished: boolean;
}

interface DigitsProps {
  size: Size;
  /** How many rows are asked for. */
  digits: number;
  /** The rows that have been started. */
  counts: readonly CountProgress[];
}

export const MOST_DIGITS = 8;

const PI = String(Math.PI).slice(0, MOST_DIGITS + 1);
const MARGIN = 7;
/** From one digit to the next, in ems. */
const PITCH = 0.78;

/** The count for each hundredfold mass, over the digits of π. */
export function Digits({ size, digits, counts }: DigitsProps): ReactNode {
  const fontSize = Math.min(size.height / 15, size.width / 18);
  const height = (size.height - 2 * MARGIN) / (MOST_DIGITS + 2);
  const yOf = (row: number): number => MARGIN + (row + 0.5) * height;
  const [right, left] = [0.52 * size.width - 6, 0.52 * size.width + 6];
  const heading = { x: right, textAnchor: 'end' } as const;
  const number = {
    x: left,
    face: 'number',
    fontSize,
    letterSpacing: (PITCH - 0.5) * fontSize,
    role: 'cell',
  } as const;
  const rule = (from: number, to: number, y: number): string =>
    joined([vec(from, y), vec(to, y)]);
  const last = MOST_DIGITS + 1;

  return (
    <Svg size={size}>
      <g role="table" aria-label="Collisions counted">
        <g role="row">
          <Text {...heading} y={yOf(0)} role="columnheader">
            A’s mass ÷ B’s
          </Text>
          <Text x={left} y={yOf(0)} role="columnheader">
            collisions
          </Text>
        </g>
        {range(1, last).map((row) => {
          const { count, finished } = (row <= digits && counts[row - 1]) || {};
          return (
            <g key={row} role="row">
              <Text
                {...heading}
                y={yOf(row)}
                term={row <= digits ? 'a' : undefined}
                role="rowheader"
              >
                {formatCount(heavierFor(row))}
              </Text>{' '}
              <Text
                {...number}
                y={yOf(row)}
                term={finished ? 'trial' : undefined}
              >
                {count}
              </Text>
            </g>
          );
        })}
        <g role="row">
          <Text
            {...heading}
            y={yOf(last)}
            face="number"
            fontSize={fontSize}
            role="rowheader"
          >
            π
          </Text>
          {/* The point takes no room, so that each digit stands under the same digit above. */}
          <Text
            {...number}
            y={yOf(last)}
            term="trial"
            dx={`0 ${-0.28 * fontSize} ${-0.28 * fontSize}`}
          >
            {`${PI}…`}
          </Text>
        </g>
      </g>
      <Shape
        id="rule"
        look="guide"
        opacity={0.4}
        path={rule(MARGIN, size.width - MARGIN, yOf(last - 0.5))}
      />
      {counts.slice(0, digits).map(({ finished, progress }, index) => {
        const bar = (part: number): string =>
          rule(left, left + 6 * fontSize * part, yOf(index + 1.42));
        return (
          !finished && (
            <g
              key={index}
              role="progressbar"
              aria-label={`Counting for ${formatCount(heavierFor(index + 1))}`}
              aria-valuenow={Math.round(100 * progress)}
            >
              <Shape id="whole" look="bold" opacity={0.3} path={bar(1)} />
              <Shape id="done" look="bold" term="trial" path={bar(progress)} />
            </g>
          )
        );
      })}
    </Svg>
  );
}
