import { letterMark, UP } from '../../../components/figures/commonMarks.ts';
import { surfaceMarks } from '../../../components/figures/diagramMarks.ts';
import type { Mark } from '../../../components/plot/marks.ts';
import {
  arrowMark,
  discMark,
  labelMark,
  lineMark,
} from '../../../components/plot/shapes.ts';
import type { Body } from '../../../physics/solve/situation.ts';
import {
  add,
  along,
  length,
  mix,
  quarterTurn,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../physics/vec.ts';
import type { SketchPanel } from './moments.ts';
import { arrowOf, atContact, besideLine, positionsOf } from './sketchLayout.ts';

/** A third body has no colour of its own. */
export const termOf = (side: Body): string => (side === 'c' ? 'trial' : side);

function backdrop(moment: SketchPanel): Mark[] {
  const { line, bodies } = moment;
  if (line)
    return [
      {
        kind: 'path',
        id: 'rail',
        stroke: 'guide',
        opacity: 0.55,
        runs: [[scale(line, -99), scale(line, 99)]],
      },
    ];
  return bodies.map(({ side }, index) =>
    lineMark(
      `path-${side}`,
      'dotted',
      [positionsOf(moment)[index]!, atContact(moment)[index]!],
      termOf(side),
    ),
  );
}

function normalLine({ normal, showsNormal }: SketchPanel): Mark[] {
  if (!showsNormal) return [];
  const [behind, ahead] = [scale(normal, -1.5), scale(normal, 1.5)];
  return [
    lineMark('normal', 'dashed', [behind, ahead], 'normal'),
    labelMark('normal-name', [ahead, behind], {
      toward: normal,
      rank: 3,
      face: 'tick',
      text: 'normal',
    }),
  ];
}

export function bodyLetter(side: Body, at: Vec, isLarge: boolean): Mark {
  return {
    ...letterMark(`letter-${side}`, termOf(side), side.toUpperCase(), at),
    face: isLarge ? 'strong' : 'tick',
  };
}

function body(moment: SketchPanel, index: number, pixel: number): Mark[] {
  const { side, radius, isWall } = moment.bodies[index]!;
  const at = positionsOf(moment)[index]!;
  const term = termOf(side);
  const face = along(at, moment.normal, -radius);
  const half = scale(quarterTurn(moment.normal), moment.line?.x ? 0.75 : 1.6);
  const shape: Mark[] = isWall
    ? surfaceMarks(side, subtract(face, half), add(face, half), pixel, term)
    : [discMark(side, at, radius, term)];
  return [...shape, bodyLetter(side, at, radius > 13 * pixel)];
}

function velocityArrow(moment: SketchPanel, index: number): Mark[] {
  const { line, bodies, together } = moment;
  const { side, radius, isWall, text, note } = bodies[index]!;
  const places = positionsOf(moment);
  const at = places[index]!;
  const [from, to] = arrowOf(moment, index);
  const still = length(subtract(to, from)) === 0;
  // Bodies that move as one share an arrow, and a wall needs no words to be at rest.
  const carrier = bodies.length - (bodies.at(-1)!.isWall ? 2 : 1);
  if ((together && index !== carrier) || (isWall && still)) return [];
  const outward = unit(subtract(at, mix(places[0]!, places[1] ?? at, 0.5)));
  const across = scale(quarterTurn(subtract(to, from)), side === 'a' ? 1 : -1);
  const term = termOf(side);
  return [
    arrowMark(`velocity-${side}`, 'medium', from, to, term),
    {
      kind: 'label',
      id: `speed-${side}`,
      term,
      at:
        !line && still
          ? [along(at, UP, radius), along(at, outward, radius)]
          : [mix(from, to, 0.5), to],
      toward: line ? besideLine(line) : still ? UP : across,
      gap: still ? 3 : 8,
      face: 'number',
      text,
      note,
    },
  ];
}

function massLabel(moment: SketchPanel, index: number): Mark {
  const { side, radius, mass } = moment.bodies[index]!;
  const at = positionsOf(moment)[index]!;
  const away = scale(moment.line ? besideLine(moment.line) : UP, -1);
  return {
    kind: 'label',
    id: `mass-${side}`,
    term: termOf(side),
    at: [along(at, away, radius), along(at, away, -radius)],
    toward: away,
    gap: 2,
    rank: 2,
    face: 'tick',
    text: mass,
  };
}

export function sketchMarks(moment: SketchPanel, pixel: number): Mark[] {
  return [
    ...backdrop(moment),
    ...normalLine(moment),
    ...moment.bodies.flatMap(({ isWall }, index) => [
      ...body(moment, index, pixel),
      ...velocityArrow(moment, index),
      ...(moment.when === 'before' && !isWall
        ? [massLabel(moment, index)]
        : []),
    ]),
  ];
}
