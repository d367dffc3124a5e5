import { createStore, useStore } from 'zustand';
import { NOTATIONS } from '../formats/notation.ts';
import {
  currentNotation,
  linkedNotationStore,
  notationQuery,
  watchNotation,
} from './notation/currentNotation.ts';
import { withQuery } from './paths.ts';

export { stepPath, withQuery } from './paths.ts';

// wouter's own hash hook cannot keep a query after the `#`.

const VIEWS = ['present', 'embed', 'page', 'sheet'] as const;

/** A flag in the query that shows the same route in another way. */
type View = (typeof VIEWS)[number];

export const EMBED_FIGURE = 'embed=figure';

export interface Address {
  path: string;
  view?: View;
  /** Whether an embedded step is to show its figure and controls without its words. */
  figureOnly: boolean;
  /** The part of a query that keeps this view on another route. */
  viewQuery?: string;
  /** Without `notation`, which belongs to no one page. */
  query: URLSearchParams;

  /** The address that one of the site's own links or keys came from. */
  from?: Pick<Address, 'path' | 'view'>;
  /** Whether the site was already open, at another address. */
  moved?: boolean;
}

/** One that starts a query. After an equals sign, it is a value. */
const QUESTION_MARK = /(?<!=)\?/;

function readHash(): Pick<Address, 'path' | 'query'> {
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  // A flag is easily pasted on with a second question mark.
  const query = new URLSearchParams(search?.split(QUESTION_MARK).join('&'));
  return { path: `/${path}`, query };
}

function readAddress(): Address {
  const { path, query } = readHash();
  query.delete('notation');
  const view = VIEWS.find((view) => query.has(view));
  const figureOnly = view === 'embed' && query.get(view) === 'figure';
  return {
    path,
    query,
    view,
    figureOnly,
    viewQuery: figureOnly ? EMBED_FIGURE : view,
  };
}

/** What the site keeps in an entry of the browser's history. */
interface Entry {
  workId?: unknown;
  /** The site wrote the notation in this address, so it is not a link's request. */
  ownNotation?: boolean;
}

const entry = (): Entry => Object(history.state) as Entry;

/** The address bar holds the notation, so that a reload or a copy of it has the same one. */
function withNotation(to: string): string {
  const linked = linkedNotationStore.getState();
  const part = linked ? `notation=${linked}` : notationQuery(currentNotation());
  if (!part && !to.includes('notation=')) return to;
  const [path, ...queries] = to.split(QUESTION_MARK);
  const others = queries
    .flatMap((query) => query.split('&'))
    .filter((other) => !other.startsWith('notation='));
  return withQuery(path || '/', ...others, part);
}

function showNotation(): void {
  rewriteAddress(location.hash.slice(1), workIdInHistory());
}

function takeLinkedNotation(): void {
  const asked = readHash().query.get('notation');
  const notation = NOTATIONS.find((known) => known === asked);
  if (notation) linkedNotationStore.setState(notation, true);
}

takeLinkedNotation();
showNotation();
watchNotation(showNotation);

const addressStore = createStore<Address>(readAddress);

function arrive(from?: Address['from']): void {
  // Back must not undo a choice that was made since.
  if (!entry().ownNotation) takeLinkedNotation();
  showNotation();
  addressStore.setState({ ...readAddress(), from, moved: true }, true);
}

// Unlike `hashchange`, this also reports a move between two entries with one address.
window.addEventListener('popstate', () => arrive());

// The site's own links go through `go`, so that a page can tell them from a link that was opened.
document.addEventListener('click', (event) => {
  const { target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } =
    event;
  if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
  const link =
    target instanceof Element && target.closest('a[href^="#/"]:not([target])');
  const hash = link && link.getAttribute('href');
  if (!hash) return;
  event.preventDefault();
  if (`#${withNotation(hash.slice(1))}` !== location.hash) go(hash.slice(1));
});

/** The address as it was on arrival: a new object for every visit. */
export function useAddress(): Address {
  return useStore(addressStore);
}

export function currentAddress(): Address {
  return addressStore.getState();
}

/** Calls back at each later visit. Returns its stop. */
export function onLeaving(listener: () => void): () => void {
  return addressStore.subscribe(listener);
}

/** Goes to a path, which may carry a query. */
export function go(to: string): void {
  // Unlike setting the hash, this arrives at once, so no quick key is lost.
  try {
    const { path, view } = addressStore.getState();
    history.pushState(null, '', `#${to}`);
    arrive({ path, view });
  } catch {
    location.hash = to;
  }
}

/** Goes to a path in place of this visit, so that Back does not return here. */
export function redirect(to: string): void {
  rewriteAddress(to);
  arrive();
}

/**
 * The work that this entry of the browser's history showed. An entry with one
 * was reached by Back, Forward or a reload; an entry without one is a link.
 */
export function workIdInHistory(): string | undefined {
  const { workId } = entry();
  return typeof workId === 'string' ? workId : undefined;
}

/** Rewrites the address of this visit, without starting another. */
export function rewriteAddress(to: string, workId?: string): void {
  const shown = withNotation(to);
  const ownNotation = shown.includes('notation=') || undefined;
  const isShown =
    location.hash.slice(1) === shown &&
    workId === workIdInHistory() &&
    ownNotation === entry().ownNotation;
  if (isShown) return;
  try {
    history.replaceState({ workId, ownNotation }, '', `#${shown}`);
  } catch {
    // Safari refuses when asked too often. The next edit will try again.
  }
}

export function useHashPath(): [string, (to: string) => void] {
  return [useAddress().path, go];
}
