import type { Grade } from './grade.ts';

/** Elements of the SCORM 1.2 data model, by name. Every value is text. */
export type Values = Readonly<Record<string, string>>;

/** It is the same symbol in every frame, so it outlasts a reload of this one. */
const LAST_SURE = Symbol.for('carom.lastSureGrade');

/** What a course platform offers to a SCORM 1.2 page. */
interface Api {
  LMSInitialize: (empty: '') => unknown;
  LMSFinish: (empty: '') => unknown;
  LMSCommit: (empty: '') => unknown;
  LMSGetValue: (name: string) => unknown;
  LMSSetValue: (name: string, value: string) => unknown;
  [LAST_SURE]?: Grade;
}

/** None of these throws. */
export interface Runtime {
  get: (name: string) => string;
  /** Says whether the platform took the values. Interactions are optional in the standard, so it may refuse those. */
  set: (values: Values) => boolean;
  commit: () => boolean;
  finish: () => void;
  /** Whether the platform's host answers now. */
  isReachable: () => Promise<boolean>;
  /** The values may be those of an earlier visit: the browser's Back showed the platform's page, or this frame alone was reloaded. */
  mayBeOld: boolean;
  /** If this frame was reloaded while a commit was in doubt, `get` gives values that may not be stored. This grade is. */
  lastSure?: Grade;
  setLastSure: (grade: Grade | undefined) => void;
}

const PATIENCE_MILLISECONDS = 15_000;

/** The standard puts the API on a frame around this page, or around the page that opened this window. */
function platformAround(start: Window | null): Window | undefined {
  for (
    let frame = start;
    frame;
    frame = frame === frame.parent ? null : frame.parent
  )
    try {
      if ((frame as { API?: Api }).API) return frame;
    } catch {
      // A frame from another origin cannot be read, but the one around it may be.
    }
  return undefined;
}

function replyTo(call: () => unknown): string {
  try {
    return String(call() ?? '');
  } catch {
    return '';
  }
}

const succeeds = (call: () => unknown): boolean => replyTo(call) === 'true';

/** The platform serves this page, so any answer for it shows that the platform can be reached. */
const hostAnswers = (): Promise<boolean> =>
  fetch(location.href, {
    method: 'HEAD',
    mode: 'no-cors',
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).then(
    () => true,
    () => false,
  );

function isFromHistory({ performance }: Window): boolean {
  const [visit] = performance.getEntriesByType('navigation');
  return (
    (visit as PerformanceNavigationTiming | undefined)?.type === 'back_forward'
  );
}

/** Nothing, if there is no platform or it refuses to start. */
export function connect(): Runtime | undefined {
  const platform =
    platformAround(window) ??
    platformAround(window.top?.opener as Window | null);
  if (!platform) return undefined;
  const { API: api } = platform as Window & { API: Api };
  const get = (name: string): string => replyTo(() => api.LMSGetValue(name));
  const start = (): boolean => succeeds(() => api.LMSInitialize(''));
  const isRestarted = !start();
  // A visit that wrote nothing does not finish, so after a reload of this frame the platform is running already.
  if (isRestarted && get('cmi.core.lesson_status') === '') return undefined;
  let isRunning = true;

  return {
    get,
    set(values) {
      // The browser may bring a page back after it has finished.
      isRunning ||= start();
      return Object.entries(values)
        .map(
          ([name, value]) =>
            succeeds(() => api.LMSSetValue(name, value)) ||
            name.startsWith('cmi.interactions.'),
        )
        .every(Boolean);
    },
    commit: () => succeeds(() => api.LMSCommit('')),
    finish() {
      isRunning = false;
      succeeds(() => api.LMSFinish(''));
    },
    // A platform's app may open the page as a file, which has no host to ask.
    isReachable: async () =>
      !location.protocol.startsWith('http') || hostAnswers(),
    mayBeOld: isRestarted || [platform, window].some(isFromHistory),
    lastSure: api[LAST_SURE],
    setLastSure: (grade) => void Reflect.set(api, LAST_SURE, grade),
  };
}
