import { useMemo, type ReactNode } from 'react';
import { formatVelocity } from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { trackAt } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { vec } from '../../../../physics/vec.ts';
import { pointOf } from '../../../../physics/velocityPlane.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { useLayers } from '../../../plot/useLayers.ts';
import { useTween } from '../../../plot/useTween.ts';
import { axes } from '../../velocityAxes.ts';
import { describeOutcome } from '../describe.ts';
import { encounterLike, type TwoBallProps } from '../twoBallProps.ts';
import {
  crossings,
  diagonal,
  ellipse,
  formerLine,
  line,
  radii,
  sides,
} from './curves.ts';
import { now, nowEllipse, roots } from './during.ts';
import { LANDING_LAYERS } from './landing.ts';
import { LIMIT_LAYERS } from './limits.ts';
import {
  CURVES,
  FINDS_NEEDED,
  hasEllipse,
  showsAfter,
  type Hunt,
  type PlaneScene,
} from './planeScene.ts';
import { after, before, midpoint } from './points.ts';
import { finds, guess, trial } from './trial.ts';
import { useHunt } from './useHunt.ts';
import { usePlaneFrame, type UnframedScene } from './usePlaneFrame.ts';

// From the bottom up.
export const PLANE_LAYERS = {
  sides,
  diagonal,
  ...LIMIT_LAYERS,
  radii,
  ellipse,
  crossings,
  nowEllipse,
  formerLine,
  line,
  midpoint,
  roots,
  after,
  ...LANDING_LAYERS,
  now,
  before,
  trial,
  guess,
};

type LayerName = keyof typeof PLANE_LAYERS;

interface PlaneProps extends TwoBallProps {
  layers: readonly LayerName[];
  /** For the `formerLine` layer: the encounter before a change. */
  former?: Encounter;
  /** For the `trial` and `guess` layers. */
  trial?: Pair;
  /** The trial as it was when the last edit ended. */
  settledTrial?: Pair;
  /** For the `now` layers: from −1 to 1, with the spring shortest at 0. */
  time?: number;
  hunt?: Hunt;
  /** How far the axes are stretched by the root of each mass, in per cent. */
  stretch?: number;
  /** Writes each total beside its curve. */
  showTotals?: boolean;
  /** Names the axes as components along the normal. */
  normalAxes?: boolean;
}

function describe(encounter: Encounter, layers: readonly LayerName[]): string {
  const [start, end] = [encounter.before, encounter.after].map(({ velocity }) =>
    formatVelocity(pointOf(velocity), encounter),
  );
  return sentences(
    'A graph has A’s velocity on its horizontal axis and B’s on its vertical axis.',
    `The balls start at ${start}.`,
    layers.includes('line') && 'The momentum line goes through that point.',
    layers.includes('ellipse') &&
      (hasEllipse(encounter)
        ? 'The energy ellipse goes through that point.'
        : 'The energy ellipse has shrunk to that point.'),
    describeOutcome(
      encounter,
      showsAfter(layers) &&
        `After the collision, they are at ${end}, the post-collision solution.`,
    ),
  );
}

/** The velocity plane: A's velocity across, B's up. */
export function Plane(props: PlaneProps): ReactNode {
  const { size, settled, editor, hunt, normalAxes, showTotals } = props;
  const { outcomeHidden = false, stretch = 0, former = settled } = props;
  const foundCurve =
    hunt && hunt.finds.length >= FINDS_NEEDED && CURVES[hunt.law];
  const layers = useMemo(
    () => (foundCurve ? [...props.layers, foundCurve] : props.layers),
    [props.layers, foundCurve],
  );

  const { a, b } = props.settledTrial ?? settled.before.velocity;
  const atRest = useMemo(
    (): UnframedScene => ({
      ...{ former, outcomeHidden, stretch, layers: props.layers },
      encounter: settled,
      moment: trackAt(settled, -1, 'spring'),
      trial: vec(a, b),
    }),
    [settled, former, outcomeHidden, stretch, props.layers, a, b],
  );
  // When new numbers arrive all at once, the curves move smoothly to them.
  const encounter = encounterLike(
    props.encounter,
    useTween(props.encounter.setup, [settled]),
  );
  const present: UnframedScene = {
    ...atRest,
    ...{ encounter, layers, hunt, showTotals, editor },
    moment: trackAt(encounter, props.time ?? -1, 'spring'),
    trial: props.trial ? pointOf(props.trial) : atRest.trial,
  };
  const isEditing = props.encounter !== settled;
  const frame = usePlaneFrame(
    PLANE_LAYERS,
    size,
    atRest,
    isEditing ? present : undefined,
  );
  const scene: PlaneScene = { ...present, frame };
  const backdrop = useMemo(
    () => axes(frame, stretch, normalAxes ? 'n' : ''),
    [frame, stretch, normalAxes],
  );
  useHunt({ ...scene, encounter: props.encounter }, isEditing);

  const marks = [
    ...backdrop,
    ...useLayers(PLANE_LAYERS, layers, scene, outcomeHidden),
    ...finds(scene),
  ];
  const description = useMemo(
    () => describe(settled, layers),
    [settled, layers],
  );
  return <Plot {...{ frame, marks, description }} gesture={editor} />;
}
