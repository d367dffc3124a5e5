import { createStore, type StoreApi } from 'zustand/vanilla';
import { hashOf } from '../../../formats/hash.ts';
import type { Plan } from '../plan.ts';
import type { Listed } from '../results/asked.ts';
import { LONGEST_NAME, resultsOf } from '../results/handIn.ts';
import { finalTry, triesIn } from '../results/result.ts';
import { blankWork, type Work, type WorkStorage } from '../store/work.ts';
import {
  interactionValues,
  progressValues,
  resumedItems,
  suspendData,
  timespan,
} from './report.ts';
import type { Runtime } from './runtime.ts';

export interface Session extends WorkStorage {
  /** Whether the platform took the latest report. */
  saved: StoreApi<boolean>;
}

function resumedWork(plan: Plan, { get }: Runtime): Work {
  const id = get('cmi.core.student_id');
  const items = resumedItems(plan, get('cmi.suspend_data'));
  const place = Number(get('cmi.core.lesson_location'));
  return {
    ...blankWork(hashOf(id).toString(36)),
    name: get('cmi.core.student_name').slice(0, LONGEST_NAME),
    place: Object.keys(items).length > 0 && place > 0 ? place : undefined,
    items,
  };
}

/** A student's work as a course platform keeps it. The browser keeps none, since the next student may use it too. */
export function startSession(
  plan: Plan,
  items: readonly Listed[],
  runtime: Runtime,
): Session {
  const started = Date.now();
  const work = createStore(() => resumedWork(plan, runtime));
  const saved = createStore(() => true);

  function report(now: Work, before: Work): void {
    const values = {
      ...progressValues(items, resultsOf(plan, now)),
      'cmi.suspend_data': suspendData(plan, now),
      'cmi.core.lesson_location': String(now.place ?? ''),
      'cmi.core.session_time': timespan(Date.now() - started),
      'cmi.core.exit': 'suspend',
    };
    let index = Number(runtime.get('cmi.interactions._count')) || 0;
    for (const item of items) {
      const [result, old] = [now, before].map(
        (one) => one.items[item.key]?.result,
      );
      const latest = finalTry(result);
      if (latest && triesIn(result) > triesIn(old))
        Object.assign(
          values,
          interactionValues(index++, item, latest, now.student),
        );
    }
    saved.setState(runtime.save(values), true);
  }

  const reported = (one: Work): string =>
    JSON.stringify([one.place, resultsOf(plan, one)]);
  work.subscribe((now, before) => {
    if (reported(now) !== reported(before) || !saved.getState())
      report(now, before);
  });
  report(work.getState(), work.getState());
  window.addEventListener(
    'pagehide',
    () => {
      report(work.getState(), work.getState());
      runtime.finish();
    },
    { once: true },
  );

  return {
    get: work.getState,
    update: (change) => work.setState(change, true),
    subscribe: work.subscribe,
    saved,
  };
}
