import { useEffect, type ReactNode } from 'react';
import { loadTypesetter } from '../components/math/useTypeset.ts';
import { useAddress } from '../site/address.ts';

/** Unlike an import, this runs nothing. The browser keeps the module for as long as the page is open. */
function preload(href: string): Promise<unknown> {
  return new Promise((settle) => {
    const link = Object.assign(document.createElement('link'), {
      rel: 'modulepreload',
      crossOrigin: '',
      href,
      onload: settle,
      onerror: settle,
    });
    document.head.append(link);
  });
}

async function fetchCourse(): Promise<void> {
  // The build lists the scripts. The single file and the development server have no list.
  const list = document.getElementById('scripts');
  if (!list) return;
  list.remove();
  await Promise.allSettled([
    ...(JSON.parse(list.textContent) as string[]).map(preload),
    ...[...document.fonts].map((font) => font.load()),
  ]);
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Plain HTTP, a sandbox or a private window has none. Then only a reload needs the network.
  }
}

async function fetchAhead(embedded: boolean): Promise<void> {
  await document.fonts.ready;
  // An answer or the next step may have a formula, so nothing competes with this.
  await Promise.allSettled([loadTypesetter()]);
  if (!embedded) await fetchCourse();
}

/** Once a page is showing, fetches the rest of the course, so that it works without a network. */
export function FetchAhead(): ReactNode {
  const { view, figureOnly } = useAddress();
  const embedded = view === 'embed';
  useEffect(() => {
    if (figureOnly) return;
    // The page is laid out first, and asks for its fonts.
    const timer = setTimeout(() => void fetchAhead(embedded));
    return () => clearTimeout(timer);
  }, [embedded, figureOnly]);
  return null;
}
