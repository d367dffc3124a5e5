import { use, type ComponentType } from 'react';
import type { FigureProps } from './figure.ts';

type Figure = ComponentType<FigureProps>;

/** Neighbours of one kind share a row, and the kind sets the row's height. */
export type RowKind = 'strip' | 'track' | 'main' | 'ledger';

interface Entry {
  row: RowKind;
  load: () => Promise<{ default: Figure }>;
}

const FIGURES: Record<string, Entry> = {
  snapshots: { row: 'strip', load: () => import('./track/Snapshots.tsx') },
  track: { row: 'track', load: () => import('./track/Track.tsx') },
  table: { row: 'main', load: () => import('./table/Table.tsx') },
  plane: { row: 'main', load: () => import('./plane/Plane.tsx') },
  outcomes: { row: 'main', load: () => import('./outcomes/Outcomes.tsx') },
  overlap: { row: 'main', load: () => import('./game/Overlap.tsx') },
  pinball: { row: 'main', load: () => import('./game/Pinball.tsx') },
  ratio: { row: 'main', load: () => import('./graphs/RatioGraph.tsx') },
  share: { row: 'main', load: () => import('./graphs/ShareGraph.tsx') },
  force: { row: 'ledger', load: () => import('./graphs/ForceGraph.tsx') },
  momentum: { row: 'ledger', load: () => import('./ledger/MomentumBars.tsx') },
  energy: { row: 'ledger', load: () => import('./ledger/EnergyBars.tsx') },
  ledger: { row: 'ledger', load: () => import('./ledger/Ledger.tsx') },
};

function entryFor(name: string): Entry {
  const entry = Object.hasOwn(FIGURES, name) && FIGURES[name];
  if (entry) return entry;
  const known = Object.keys(FIGURES).join(', ');
  throw new Error(`There is no figure “${name}”. Use one of: ${known}.`);
}

export function rowOf(name: string): RowKind {
  return FIGURES[name]?.row ?? 'main';
}

const loading = new Map<string, Promise<Figure>>();
const loaded = new Map<string, Figure>();

export function loadFigure(name: string): Promise<Figure> {
  const promise =
    loading.get(name) ??
    entryFor(name)
      .load()
      .then(({ default: figure }) => {
        loaded.set(name, figure);
        return figure;
      });
  loading.set(name, promise);
  return promise;
}

/** Unlike `lazy`, this never suspends for a figure that was loaded ahead. */
export function useFigure(name: string): Figure {
  return loaded.get(name) ?? use(loadFigure(name));
}
