import { range } from 'd3-array';
import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import {
  separationSpeed,
  type Encounter,
} from '../../../../physics/encounter.ts';
import {
  centreOfMassEnergy,
  energyAtRelative,
  energyLost,
  energyOfApproach,
} from '../../../../physics/energyLoss.ts';
import { mix, vec, type Vec } from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { DOWN, LEFT, RIGHT } from '../../commonMarks.ts';
import { rectangle } from '../../diagramMarks.ts';
import { isCramped } from '../table/diagram.ts';

interface CurveScene {
  encounter: Encounter;
  frame: Frame;
  layers: readonly string[];
  /** The curve is drawn up to this relative speed, on each side. */
  reach: number;
  /** The energy at the foot of the graph. */
  floor: number;
}

const joules = ({ encounter }: CurveScene, energy: number): string =>
  formatWithUnit(energy, 'energy', encounter);

function onCurve({ encounter }: CurveScene, speed: number): Vec {
  return vec(speed, energyAtRelative(encounter, speed));
}

/** The parabola, on a band that is the energy of the centre of mass. */
function curve(scene: CurveScene): Mark[] {
  const { encounter, frame, layers, reach, floor } = scene;
  const kept = centreOfMassEnergy(encounter);
  const band = rectangle(
    vec(frame.bounds.left, floor),
    vec(frame.bounds.right, kept),
  );
  const points = range(-30, 31).map((step) =>
    onCurve(scene, (reach * step) / 30),
  );
  return [
    { ...areaMark('band', 'none', 'tint', band, 'momentum'), endless: true },
    labelMark(
      'band-name',
      vec((layers.includes('half') ? -0.5 : 0.45) * reach, (floor + kept) / 2),
      {
        term: 'momentum',
        text: `centre of mass: ${joules(scene, kept)}`,
        note: floor > 0 ? 'only its top is drawn' : undefined,
      },
    ),
    lineMark('curve', 'medium', points, 'energy'),
  ];
}

/** The energy of the relative motion at this relative velocity, as a column up to the curve. */
function column(scene: CurveScene, speed: number, note?: string): Mark[] {
  const { encounter, floor } = scene;
  if (speed === 0) return [];
  const [foot, head] = [
    vec(speed, centreOfMassEnergy(encounter)),
    onCurve(scene, speed),
  ];
  return [
    lineMark('drop', 'dotted', [vec(speed, floor), foot], 'trial'),
    lineMark('column', 'wide', [foot, head], 'energy'),
    labelMark(
      'energy',
      [0.4, 0.2, 0.6, 1].map((part) => mix(foot, head, part)),
      {
        term: 'energy',
        toward: speed < 0 ? LEFT : RIGHT,
        gap: 10,
        face: 'number',
        text: joules(scene, energyOfApproach(encounter.mass, speed)),
        note,
      },
    ),
    labelMark('speed', vec(speed, floor), {
      term: 'trial',
      toward: DOWN,
      face: 'number',
      text: (isCramped(scene.frame) ? formatQuantity : formatWithUnit)(
        speed,
        'speed',
        encounter,
      ),
    }),
  ];
}

function point(
  at: Vec,
  shape: 'before' | 'after',
  text: string,
  toward: Vec,
): Mark[] {
  return [
    { ...dotMark('dot', at, 6.5, shape), shape },
    labelMark('name', at, { term: shape, toward, gap: 10, text }),
  ];
}

function before(scene: CurveScene): Mark[] {
  const speed = scene.encounter.collision.approachSpeed;
  return [
    ...column(
      scene,
      speed,
      isCramped(scene.frame) ? undefined : 'relative motion',
    ),
    ...point(onCurve(scene, speed), 'before', 'before', RIGHT),
  ];
}

/** Half the relative speed, with four copies of its column stacked beside the whole one. */
const half = animated((scene: CurveScene, progress) => {
  const { encounter, frame } = scene;
  const speed = encounter.collision.approachSpeed;
  if (speed === 0) return [];
  const [kept, quarter] = [
    centreOfMassEnergy(encounter),
    energyOfApproach(encounter.mass, speed / 2),
  ];
  const beside = speed - (Math.sign(speed) * 13) / frame.view.scaleX;
  const gap = Math.min(quarter / 4, 1.5 / frame.view.scaleY);
  const copies = range(4).map((copy): Mark => {
    const moved = phase(progress, 0.3 + 0.12 * copy, 0.62 + 0.12 * copy);
    const { x, y } = mix(
      vec(speed / 2, kept),
      vec(beside, kept + copy * quarter),
      moved,
    );
    const ends = [vec(x, y + gap), vec(x, y + quarter - gap)];
    return {
      ...lineMark(`copy-${copy}`, 'wide', ends, 'energy'),
      opacity: moved > 0 ? 0.4 : 0,
    };
  });
  return [
    ...traced(column(scene, speed / 2), phase(progress, 0, 0.3)),
    ...copies,
  ];
}, 2.4);

/** The point goes down the curve and part of the way up its other side. The height that is missing is lost. */
const after = animated((scene: CurveScene, progress) => {
  const { encounter } = scene;
  if (!encounter.hit) return [];
  const start = onCurve(scene, encounter.collision.approachSpeed);
  const end = onCurve(scene, -separationSpeed(encounter));
  const now = onCurve(scene, mix(start, end, phase(progress, 0, 0.6)).x);
  const lost = energyLost(encounter);
  // A gain is measured beside the column, which it would otherwise cover.
  const level = vec(
    end.x - (lost < 0 ? 13 / scene.frame.view.scaleX : 0),
    start.y,
  );
  // The arrow stops at the edge of the dot.
  const tip =
    end.y +
    Math.sign(lost) * Math.min(Math.abs(lost), 8 / scene.frame.view.scaleY);
  const change = [
    lineMark('level', 'dashed', [start, level], 'trial'),
    arrowMark('lost', 'thin', level, vec(level.x, tip), 'impulse'),
    labelMark('lost-name', mix(level, end, 0.45), {
      term: 'impulse',
      toward: lost < 0 ? LEFT : RIGHT,
      gap: 10,
      face: 'number',
      text: joules(scene, Math.abs(lost)),
      note: lost < 0 ? 'gained' : 'lost',
    }),
  ];
  const [dot, name] = point(now, 'after', 'after', vec(1, 0.4));
  return [
    ...traced(
      [...column(scene, end.x), ...change, name!],
      phase(progress, 0.6, 1),
    ),
    dot!,
  ];
}, 2.4);

// From the bottom up.
export const CURVE_LAYERS = { curve, half, before, after };
