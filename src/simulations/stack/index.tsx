import { Stack } from '../../components/figures/systems/Stack.tsx';
import {
  STAGE_LAYERS,
  StackStages,
} from '../../components/figures/systems/StackStages.tsx';
import type { Scaled } from '../../formats/quantity.ts';
import { logarithmicStops } from '../../formats/stops.ts';
import { lineScene } from '../../physics/lineScene.ts';
import {
  runStack,
  type Stack as StackRun,
} from '../../physics/systems/stack.ts';
import { defineFigure } from '../../player/figureDefinition.ts';
import { defineSimulation, quantity } from '../../player/simulation.ts';

interface StackValues {
  timesHeavier: number;
  dropHeight: number;
}

function model({ timesHeavier, dropHeight }: StackValues): StackRun & Scaled {
  const run = runStack(timesHeavier, dropHeight);
  return { ...run, scales: { speed: run.stages[1].a } };
}

export default defineSimulation<StackValues, StackRun & Scaled>({
  parameters: {
    timesHeavier: {
      label: 'A’s mass ÷ B’s',
      key: 'times',
      default: 3,
      measure: 'ratio',
      min: 1,
      max: 1e6,
      step: 0.1,
      stops: logarithmicStops(0, 3),
      term: 'a',
    },
    dropHeight: {
      label: 'Height of the drop',
      key: 'drop',
      default: 1,
      measure: 'length',
      min: 0.1,
      max: 10,
      step: 0.1,
    },
  },
  model,
  quantities: {
    landingSpeed: quantity('speed', ({ stages }) => stages[1].a),
    reboundOfA: quantity('speed', ({ stages }) => stages[2].a, 'a'),
    reboundOfB: quantity('speed', ({ stages }) => stages[2].b, 'b'),
    timesHigher: quantity(
      'ratio',
      ({ rise, dropHeight }) => rise / dropHeight,
      'b',
    ),
  },
  clocks: {
    drop: {
      contactTime(values) {
        const { fallTime, duration } = model(values);
        return (2 * fallTime) / duration - 1;
      },
      seconds: (values) => model(values).duration,
    },
  },
  figures: {
    stack: defineFigure({
      row: 'main',
      Figure: ({ size, model: run, settled, outcomeHidden, time }) => (
        <Stack
          {...{ size, run, settled, outcomeHidden }}
          seconds={(run.duration * (time + 1)) / 2}
        />
      ),
    }),
    stackStages: defineFigure({
      row: 'main',
      layers: STAGE_LAYERS,
      Figure: ({ size, model: run, settled, outcomeHidden }) => (
        <StackStages {...{ size, run, settled, outcomeHidden }} />
      ),
    }),
  },
  toLab(values) {
    const [{ a: velocity }] = model(values).stages;
    return {
      scene: lineScene([
        { x: 3, mass: values.timesHeavier, velocity },
        { x: 4, mass: 1, velocity },
        { x: 0, mass: 1, fixed: true },
      ]),
      notes:
        'The Lab has no gravity, so the balls move along a track at their landing speed. A fixed ball is used in place of the floor.',
    };
  },
});
