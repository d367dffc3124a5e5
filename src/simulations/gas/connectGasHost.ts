import { wrap, type Remote } from 'comlink';
import { GasHost } from './gasHost.ts';
// Inline, because a page opened from a file cannot load a worker's script.
import GasWorker from './gasWorker.ts?worker&inline';

type Host = GasHost | Remote<GasHost>;

/** Where a page may not start a worker, the gas runs on the page's own thread. */
function openHost(): Promise<{ host: Host }> {
  return new Promise((resolve) => {
    const fallBack = (): void => resolve({ host: new GasHost() });
    try {
      const worker = new GasWorker();
      const host = wrap<GasHost>(worker);
      worker.addEventListener('error', fallBack);
      // Any answer shows that the worker has started.
      void host.forget(0).then(() => resolve({ host }));
    } catch {
      fallBack();
    }
  });
}

let opening: Promise<{ host: Host }> | undefined;

/** The page's one host. It is wrapped, as a promise would call `then` on a proxy. */
export function connectGasHost(): Promise<{ host: Host }> {
  return (opening ??= openHost());
}
