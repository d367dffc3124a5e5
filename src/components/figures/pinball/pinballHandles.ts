import { formatInput } from '../../../formats/quantity.ts';
import { BUMPERS, TABLE } from '../../../physics/pinball/table.ts';
import {
  along,
  fromDegrees,
  length,
  subtract,
  toDegrees,
  vec,
} from '../../../physics/vec.ts';
import { setSnapped } from '../../plot/editor.ts';
import type { Mark } from '../../plot/marks.ts';
import { arrowMark } from '../../plot/shapes.ts';
import type { PinballScene } from './pinballScene.ts';

export function launcher({ run, launchScale, editor }: PinballScene): Mark[] {
  const { aim, launch } = run.setup;
  const from = TABLE.launcher;
  const to = along(from, fromDegrees(aim), launch * launchScale);
  const arrow: Mark = arrowMark('arrow', 'medium', from, to, 'a');
  if (!editor) return [arrow];
  return [
    arrow,
    {
      ...editor.handle('aim', aim),
      id: 'handle',
      term: 'a',
      at: to,
      tail: from,
      name: 'Launch',
      valueText: `${formatInput(launch, 'speed')} at ${formatInput(aim, 'angle')}`,
      onDrag: (tip) => {
        const reach = subtract(vec(tip.x, Math.max(tip.y, from.y)), from);
        setSnapped(editor, {
          aim: toDegrees(reach),
          launch: length(reach) / launchScale,
        });
      },
      onNudge: ({ x, y }) =>
        editor.set({
          aim: editor.nudge('aim', aim, -x),
          launch: editor.nudge('launch', launch, y),
        }),
    },
  ];
}

export function bumperHandles({
  run: { setup },
  editor,
}: PinballScene): Mark[] {
  if (!editor) return [];
  return BUMPERS.map(({ x, y }, index) => ({
    ...editor.handle(x, setup[x]),
    id: String(index),
    term: 'b',
    at: vec(setup[x], setup[y]),
    name: `Bumper ${index + 1}`,
    valueText: `x = ${formatInput(setup[x], 'length')}, y = ${formatInput(setup[y], 'length')}`,
    onDrag: (to) => setSnapped(editor, { [x]: to.x, [y]: to.y }),
    onNudge: (steps) =>
      editor.set({
        [x]: editor.nudge(x, setup[x], steps.x),
        [y]: editor.nudge(y, setup[y], steps.y),
      }),
  }));
}
