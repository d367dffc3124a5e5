import { useMemo, useState } from 'react';
import type { TwoBallProps } from '../components/figures/two-balls/twoBallProps.ts';
import { createEditor } from '../components/plot/editor.ts';
import type { Gesture } from '../components/plot/useDrag.ts';
import type { ParameterTable } from '../formats/parameter.ts';
import { withGiven } from '../formats/quantity.ts';
import { isSameJson } from '../formats/records.ts';
import type { Ball } from '../physics/ball.ts';
import { changedBalls } from '../physics/ballsAsSetup.ts';
import { encounterOf, type Encounter } from '../physics/encounter.ts';
import { PLAIN_SETUP } from '../physics/setup.ts';
import { TWO_BALL_PARAMETERS } from '../simulations/two-balls/parameters.ts';
import { checkedSetup } from './checkedProps.ts';
import type { FigureProps } from './figureProps.ts';

/** The lessons' parameters, with the velocities' steps and range in proportion to this speed. */
function parametersFor(topSpeed: number): ParameterTable {
  const { vAx, vAy, vBx, vBy, angle } = TWO_BALL_PARAMETERS;
  const factor =
    topSpeed > 0 ? 10 ** Math.floor(Math.log10(topSpeed / 1.5)) : 1;
  const velocities = Object.entries({ vAx, vAy, vBx, vBy }).map(
    ([name, { min, max, step, ...rest }]) => [
      name,
      { ...rest, min: min * factor, max: max * factor, step: step * factor },
    ],
  );
  return { ...Object.fromEntries(velocities), angle };
}

/** One encounter for as long as the numbers stay the same, even in new objects. */
function useEncounter(props: FigureProps<string>): Encounter {
  const { massA, massB, vAx, vAy, vBx, vBy, angle, restitution } =
    checkedSetup(props);
  return useMemo(() => {
    const given = { massA, massB, vAx, vAy, vBx, vBy, angle, restitution };
    return withGiven(
      encounterOf({ ...PLAIN_SETUP, ...given }),
      Object.values(given),
    );
  }, [massA, massB, vAx, vAy, vBx, vBy, angle, restitution]);
}

interface Collision extends Omit<TwoBallProps, 'size'> {
  /**
   * Whether a handle has just been released. The view eases only then: easing
   * toward each new prop would trail behind a drag in another figure.
   */
  eases: boolean;
}

/** The collision of these balls and, with `onChange`, the means to edit it. */
export function useCollision(props: FigureProps<string>): Collision {
  const { balls, onChange } = props;
  const encounter = useEncounter(props);
  const [held, setHeld] = useState<Encounter>();
  const [released, setReleased] = useState<Encounter>();
  const [start, setStart] = useState<{
    balls: [Ball, Ball];
    topSpeed: number;
  }>();
  const settled = held ?? encounter;
  if (!onChange) return { encounter, settled: encounter, eases: false };

  const gesture: Gesture = {
    begin: () => setStart({ balls, topSpeed: encounter.topSpeed }),
    end() {
      setHeld(undefined);
      setReleased(encounter);
    },
    cancel() {
      const changed = start !== undefined && !isSameJson(start.balls, balls);
      setHeld(undefined);
      if (changed) onChange(start.balls);
      return changed;
    },
  };
  // A step that shrank with the speed would never let the arrow keys reach zero.
  const { topSpeed } = start ?? settled;
  const editor = createEditor(parametersFor(topSpeed), gesture, (changes) => {
    setHeld(settled);
    onChange(changedBalls(balls, changes));
  });
  return { encounter, settled, editor, eases: released === encounter };
}
