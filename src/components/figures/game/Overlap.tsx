import type { ReactNode } from 'react';
import { dragged } from '../../../formats/numbers.ts';
import type { Encounter } from '../../../physics/encounter.ts';
import { centreOfMass } from '../../../physics/glancing.ts';
import { separationOf, shiftOf } from '../../../physics/overlap.ts';
import { along, dot, mix, scale, subtract, vec } from '../../../physics/vec.ts';
import { showWithUnit } from '../../../store/readings.ts';
import {
  useActions,
  useEncounter,
  useSettledEncounter,
} from '../../../store/sceneContext.ts';
import { grid } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { useGlide } from '../../plot/useGlide.ts';
import { fitView, frameOf } from '../../plot/view.ts';
import { holding, nudged } from '../commonMarks.ts';
import type { FigureProps } from '../figure.ts';
import { FigurePlot } from '../FigurePlot.tsx';
import { SIDES } from '../sides.ts';
import { SWITCH, useLayers } from '../useLayers.ts';

/** The balls, so far along the way from where they were caught to just touching. */
function balls(encounter: Encounter, progress: number): Mark[] {
  const { caught, mended } = separationOf(encounter.setup);
  const { normal, tangent } = encounter.collision;
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { position: from, radius, mass } = caught[index];
    const at = mix(from, mended[index].position, progress);
    const shift = showWithUnit(
      shiftOf(encounter.setup, index),
      'length',
      encounter,
    );
    const marks: Mark[] = [
      {
        kind: 'disc',
        id: `was-${side}`,
        term: side,
        at: from,
        radius,
        ghost: true,
      },
      { kind: 'disc', id: side, term: side, at, radius, clear: true },
      { kind: 'dot', id: `centre-${side}`, term: side, at: from, size: 3.5 },
      {
        kind: 'arrow',
        id: `shift-${side}`,
        term: side,
        stroke: 'bold',
        from,
        to: at,
      },
      {
        kind: 'label',
        id: `name-${side}`,
        term: side,
        at: [
          along(
            along(at, normal, (side === 'a' ? -0.4 : 0.4) * radius),
            tangent,
            0.45 * radius,
          ),
        ],
        text: letter,
        face: 'strong',
        note: showWithUnit(mass, 'mass', encounter),
      },
    ];
    const size: Mark = {
      kind: 'label',
      id: `size-${side}`,
      term: side,
      at: [mix(from, at, 0.5)],
      toward: scale(tangent, -1),
      gap: 10,
      text: shift,
      face: 'number',
    };
    return progress > 0 ? [...marks, size] : marks;
  });
}

function balancePoint({ setup, collision }: Encounter): Mark[] {
  const at = centreOfMass(separationOf(setup).caught);
  return [
    { kind: 'dot', id: 'dot', term: 'momentum', at, size: 5.5 },
    {
      kind: 'label',
      id: 'name',
      term: 'momentum',
      at: [at],
      toward: collision.tangent,
      gap: 10,
      text: 'centre',
      note: 'of mass',
      face: 'tick',
    },
  ];
}

/** Two balls that a frame has caught overlapping, and how they are pushed apart. */
export default function Overlap({ layers, size }: FigureProps): ReactNode {
  const encounter = useEncounter();
  const settled = useSettledEncounter();
  const { edit } = useActions();
  const separated = layers.includes('separated');
  const { progress } = useGlide({ progress: Number(separated) }, [separated]);

  const corners = Object.values(separationOf(settled.setup))
    .flat()
    .flatMap(({ position, radius }) =>
      [-radius, radius].map((end) => along(position, vec(1, 1), end)),
    );
  const margin = vec(size.width / 12, size.height / 14);
  const frame = frameOf(
    useGlide(fitView(corners, size, { margin }), [settled]),
    size,
  );

  const { overlap } = encounter.setup;
  const { normal } = encounter.collision;
  const { position, radius } = separationOf(encounter.setup).caught[1];
  const rim = along(position, normal, radius);
  const spacing = 60 / frame.view.scaleX;
  const marks: Mark[] = [
    grid(frame.bounds, vec(spacing, spacing)),
    ...balls(encounter, separated ? progress : 0),
    ...useLayers({ separated: SWITCH, balancePoint }, layers, encounter),
    { kind: 'dot', id: 'grip', term: 'b', at: rim, size: 3.5 },
    {
      ...holding('overlap', overlap),
      id: 'handle',
      term: 'b',
      at: rim,
      name: 'How far B is pushed into A',
      onDrag: (to) =>
        edit({
          overlap: dragged('overlap', overlap - dot(subtract(to, rim), normal)),
        }),
      onNudge: ({ x, y }) =>
        edit({ overlap: nudged('overlap', overlap, -x - y) }),
    },
  ];

  const length = (value: number): string =>
    showWithUnit(value, 'length', settled);
  const moves = `; pushing them apart moves A by ${length(shiftOf(settled.setup, 0))} and B by ${length(shiftOf(settled.setup, 1))}`;
  const description = `Two balls overlapping by ${length(settled.setup.overlap)}${separated ? moves : ''}.`;
  return <FigurePlot {...{ frame, marks, description }} />;
}
