import { withQuery } from '../../../site/address.ts';
import { planTitle, type Plan } from '../plan.ts';
import { studentPath } from '../planFile.ts';

declare global {
  interface Window {
    /** In the offline file: its own markup, from before it ran. */
    offlinePage?: string;
  }
}

async function offlinePage(): Promise<string> {
  if (window.offlinePage) return window.offlinePage;
  const response = await fetch('carom.html').catch(() => undefined);
  const page = response?.ok ? await response.text() : '';
  // Some hosts answer a missing file with the home page.
  if (page.includes('window.offlinePage')) return page;
  throw new Error(
    'This needs the file carom.html from beside the site, and that could not be fetched. Check your connection, or make it from the offline file.',
  );
}

/** The offline file, made to open at the student's view of this plan. `flags` go into its address. */
export async function planPage(plan: Plan, flags?: string): Promise<string> {
  const page = new DOMParser().parseFromString(
    await offlinePage(),
    'text/html',
  );
  page.title = planTitle(plan);
  // The page that was running had already changed these.
  delete page.documentElement.dataset.framed;
  page.getElementById('loading')?.setAttribute('hidden', '');
  page.getElementById('opening')?.remove();

  // A plan's code has only letters, digits, dots, hyphens and underscores, so it is safe in a script.
  const opening = Object.assign(page.createElement('script'), {
    id: 'opening',
    textContent: `location.hash || history.replaceState(null, '', '#${withQuery(studentPath(plan), flags)}');`,
  });
  page.head.querySelector('meta[charset]')?.after(opening);
  page.querySelector('noscript')?.replaceChildren(
    Object.assign(page.createElement('p'), {
      className: 'start',
      textContent:
        'This page needs JavaScript, which is switched off here. Download the file, and open it in a browser.',
    }),
  );
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
