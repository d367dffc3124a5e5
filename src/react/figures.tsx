import type { ReactNode } from 'react';
import { RatioGraph } from '../components/figures/two-balls/graphs/RatioGraph.tsx';
import { Plane } from '../components/figures/two-balls/plane/Plane.tsx';
import { Table } from '../components/figures/two-balls/table/Table.tsx';
import { BeforeAndAfter } from '../components/figures/two-balls/track/BeforeAndAfter.tsx';
import { checkedLayers } from './checkedProps.ts';
import { CollisionFigure } from './CollisionFigure.tsx';
import type { FigureProps } from './figureProps.ts';
import type { Heights } from './Sized.tsx';

// The names in `show` are public, so each figure maps them to its own layers.

const GRAPH: Heights = { usual: 460, least: 270 };
const PLANE: Heights = { usual: 460, least: 320 };
// At an angle, the balls need as much height as width.
const CONTACT: Heights = { usual: 460, least: 340 };
const TRACK_ROW: Heights = { usual: 180, least: 160 };

const PLANE_SUBJECT = ['line', 'ellipse', 'before', 'after', 'landing'];
const RATIO_SUBJECT = ['curves', 'limits'];

/** A narrower plane has no room for the momentum and the energy. */
const WITH_TOTALS = 420;

/** Two balls on a line, before and after. */
export function TrackFigure(
  props: FigureProps<'before' | 'after' | 'masses'>,
): ReactNode {
  const shown = checkedLayers(
    { before: ['before'], after: ['after'], masses: ['masses'] },
    props.show,
  );
  // With neither moment in `show` there would be no balls, so it has the first.
  const moments = (['before', 'after'] as const).filter(
    (moment) =>
      shown.includes(moment) ||
      (moment === 'before' && !shown.includes('after')),
  );
  const heights = {
    usual: moments.length * TRACK_ROW.usual,
    least: moments.length * TRACK_ROW.least,
  };
  return (
    <CollisionFigure {...props} heights={heights}>
      {(figure) => (
        <BeforeAndAfter
          {...figure}
          moments={moments}
          showMasses={shown.includes('masses')}
        />
      )}
    </CollisionFigure>
  );
}

/** The normal, the tangent and each velocity's components, at contact. */
export function ContactFigure(
  props: FigureProps<'normal' | 'tangent' | 'before' | 'components' | 'after'>,
): ReactNode {
  const shown = checkedLayers(
    {
      normal: ['normal'],
      tangent: ['tangent'],
      before: ['velocities'],
      components: ['shadows', 'normalParts', 'tangentParts'],
      after: ['outgoing'],
    } as const,
    props.show,
  );
  const layers = props.onChange
    ? ([...shown, 'handles', 'placeB'] as const)
    : shown;
  return (
    <CollisionFigure {...props} heights={CONTACT}>
      {(figure) => <Table {...figure} layers={layers} />}
    </CollisionFigure>
  );
}

/** The momentum line and the energy ellipse, with the pre- and post-collision solutions. */
export function VelocityPlaneFigure(
  props: FigureProps<'line' | 'ellipse' | 'diagonal' | 'before' | 'after'>,
): ReactNode {
  const elastic = (props.restitution ?? 1) === 1;
  const layers = checkedLayers(
    {
      line: ['line'],
      ellipse: ['ellipse'],
      diagonal: ['diagonal'],
      before: ['before'],
      after: [elastic ? 'after' : 'landing'],
    } as const,
    props.show,
  );
  return (
    <CollisionFigure {...props} heights={PLANE} subject={PLANE_SUBJECT}>
      {(figure) => (
        <Plane
          {...figure}
          layers={layers}
          showTotals={figure.size.width >= WITH_TOTALS}
        />
      )}
    </CollisionFigure>
  );
}

/** Both outgoing velocities against the mass ratio, with their limits. */
export function MassRatioFigure(
  props: FigureProps<'before' | 'after' | 'limits'>,
): ReactNode {
  const layers = checkedLayers(
    { before: ['before'], after: ['curves'], limits: ['limits'] } as const,
    props.show,
  );
  return (
    <CollisionFigure {...props} heights={GRAPH} subject={RATIO_SUBJECT}>
      {(figure) => <RatioGraph {...figure} layers={layers} spellsOutRatio />}
    </CollisionFigure>
  );
}
