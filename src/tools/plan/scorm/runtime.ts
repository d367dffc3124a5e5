/** What a course platform offers to a SCORM 1.2 page. Every value is text. */
interface Api {
  LMSInitialize: (empty: '') => unknown;
  LMSFinish: (empty: '') => unknown;
  LMSCommit: (empty: '') => unknown;
  LMSGetValue: (name: string) => unknown;
  LMSSetValue: (name: string, value: string) => unknown;
}

export interface Runtime {
  get: (name: string) => string;
  /** Stores these values. Says whether the platform took them all. */
  save: (values: Readonly<Record<string, string>>) => boolean;
  finish: () => void;
}

/** The standard puts it on a frame around this page, or around the page that opened this window. */
function apiAround(start: Window | null): Api | undefined {
  for (
    let frame = start;
    frame;
    frame = frame === frame.parent ? null : frame.parent
  )
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // A frame from another origin cannot be read, but the one around it may be.
    }
  return undefined;
}

const succeeded = (reply: unknown): boolean => String(reply) === 'true';

/** Nothing, if there is no platform or it refuses to start. */
export function connect(): Runtime | undefined {
  const api =
    apiAround(window) ?? apiAround(window.top?.opener as Window | null);
  if (!api || !succeeded(api.LMSInitialize(''))) return undefined;
  return {
    get: (name) => String(api.LMSGetValue(name) ?? ''),
    save(values) {
      const replies = Object.entries(values).map(([name, value]) =>
        api.LMSSetValue(name, value),
      );
      return [...replies, api.LMSCommit('')].every(succeeded);
    },
    finish: () => void api.LMSFinish(''),
  };
}
