import {
  formatQuantity,
  formatVelocity,
} from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import type { Parts } from '../../../../physics/collide.ts';
import {
  add,
  along,
  mix,
  quarterTurn,
  scale,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import type { Layer } from '../../../plot/layer.ts';
import { SIDES, type Side } from '../../sides.ts';
import type { TableScene } from './tableScene.ts';

/** One part of a velocity, and the part at right angles to it. */
interface Part {
  term: 'normal' | 'tangent';
  size: number;
  vector: Vec;
  other: Vec;
}

type PartOf = (parts: Parts) => Part;

const normalBefore: PartOf = (parts) => ({
  term: 'normal',
  size: parts.normalBefore,
  vector: parts.normalVectorBefore,
  other: parts.tangentVector,
});

const normalAfter: PartOf = (parts) => ({
  term: 'normal',
  size: parts.normalAfter,
  vector: parts.normalVectorAfter,
  other: parts.tangentVector,
});

const tangent: PartOf = (parts) => ({
  term: 'tangent',
  size: parts.tangent,
  vector: parts.tangentVector,
  other: parts.normalVectorBefore,
});

interface PartStyle {
  /** The vector that the arrow grows out of as its layer eases in. */
  source?: (parts: Parts) => Vec;
  /** Labelled with its x and y, in place of its signed size. */
  components?: boolean;
  /** Faint, and moved off the line that its successor now lies on. */
  former?: boolean;
}

const FORMER_OFFSET = 13;

function partLayer(
  partOf: PartOf,
  look: PartStyle,
  sides: readonly Side[] = SIDES,
): Layer<TableScene> {
  return ({ encounter, at, arrowScale, frame }, presence) =>
    sides.flatMap(({ side, index }): Mark[] => {
      const parts = encounter.collision.parts[index];
      const { term, size, vector, other } = partOf(parts);
      const across = quarterTurn(encounter.collision[term]);
      const away = awayFrom(across, other);
      const aside = look.former
        ? (-presence * FORMER_OFFSET) / frame.view.scaleX
        : 0;
      const from = along(at[side], away, aside);
      const grown = mix(look.source?.(parts) ?? vector, vector, presence);
      const to = along(from, grown, arrowScale);
      const shown = look.components
        ? formatVelocity(vector, encounter)
        : formatQuantity(size, 'speed', encounter);
      return [
        {
          kind: 'arrow',
          id: side,
          term: `${term} ${side}`,
          stroke: look.former ? 'thin' : 'medium',
          opacity: look.former ? 0.5 : undefined,
          from,
          to,
        },
        labelMark(`size-${side}`, [mix(from, to, 0.6), to], {
          term: `${term} ${side}`,
          toward: look.former ? scale(away, -1) : away,
          gap: 8,
          ...(look.former
            ? { text: `was ${shown}`, face: 'tick', rank: 2 }
            : { text: shown, face: 'number' }),
        }),
      ];
    });
}

const whole = (parts: Parts): Vec =>
  add(parts.normalVectorBefore, parts.tangentVector);

/** From each velocity's tip to the tips of its two components. */
function projections(
  { encounter, at, arrowScale }: TableScene,
  sides: readonly Side[],
): Mark[] {
  return sides.map(({ side, index }) => {
    const parts = encounter.collision.parts[index];
    const tips = [parts.normalVectorBefore, whole(parts), parts.tangentVector];
    const run = tips.map((tip) => along(at[side], tip, arrowScale));
    return lineMark(side, 'dotted', run, side);
  });
}

/** Both components of one ball's velocity. */
function componentsOf(side: Side): Layer<TableScene> {
  return (scene, presence) => [
    ...projections(scene, [side]),
    ...[normalBefore, tangent].flatMap((partOf, index) =>
      prefixed(
        index,
        partLayer(partOf, { source: whole }, [side])(scene, presence),
      ),
    ),
  ];
}

/** The tangent part slides to the tip of the new normal part, and they add. */
function sum(
  { encounter, at, arrowScale }: TableScene,
  presence: number,
): Mark[] {
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { normalVectorAfter, tangentVector } =
      encounter.collision.parts[index];
    const { velocity } = encounter.collision.after[index];
    const from = at[side];
    const bend = along(from, normalVectorAfter, arrowScale);
    const slid = mix(from, bend, presence);
    const to = along(from, velocity, arrowScale);
    return [
      arrowMark(`normal-${side}`, 'thin', from, bend, `normal ${side}`),
      arrowMark(
        `tangent-${side}`,
        'thin',
        slid,
        along(slid, tangentVector, arrowScale),
        `tangent ${side}`,
      ),
      arrowMark(side, 'bold', from, mix(from, to, presence), side),
      labelMark(`name-${side}`, [to, mix(from, to, 0.6)], {
        term: side,
        toward: unit(velocity),
        tex: velocityTex({ ball: letter, after: encounter.hit, vector: true }),
        note: formatVelocity(velocity, encounter),
      }),
    ];
  });
}

export const PART_LAYERS = {
  shadows: (scene: TableScene) => projections(scene, SIDES),
  componentsOfA: componentsOf(SIDES[0]),
  componentsOfB: componentsOf(SIDES[1]),
  normalParts: partLayer(normalBefore, { source: whole }),
  tangentParts: partLayer(tangent, { source: whole }),
  formerNormalParts: (scene: TableScene, presence: number) =>
    scene.encounter.hit || scene.outcomeHidden
      ? partLayer(normalBefore, { former: true })(scene, presence)
      : [],
  newNormalParts: partLayer(normalAfter, {
    source: (parts) => parts.normalVectorBefore,
  }),
  newNormalVectors: partLayer(normalAfter, { components: true }),
  tangentVectors: partLayer(tangent, { components: true }),
  sum,
};
