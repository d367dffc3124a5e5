import { vi } from 'vitest';
import { standInApi } from './standInApi.ts';

export const SCORE = 'cmi.core.score.raw';
export const STATUS = 'cmi.core.lesson_status';

/**
 * One student's record on a platform, and the network that leads to it.
 * `network` is one of these:
 * - `fine`
 * - `refusing`: a commit fails, and says so.
 * - `throwing`: a commit fails with an exception.
 * - `offline`: the browser knows that it is, and a commit is lost but says "true".
 * - `silent`: the same, but the browser believes that it is online.
 * - `forgetful`: a commit is stored, but says that it failed.
 */
export function standInCourse(stored = {}) {
  const course = {
    stored: { ...stored },
    network: 'fine',
    /** Called before each commit, and after each that is stored. */
    beforeCommit: () => undefined,
    afterCommit: () => undefined,
    commits: 0,
    /** Puts a new API on the page. With `values`, the page comes from the browser's history. */
    launch({
      mode = 'normal',
      credit = 'credit',
      student = 's17',
      values,
    } = {}) {
      vi.spyOn(performance, 'getEntriesByType').mockReturnValue([
        { type: values ? 'back_forward' : 'navigate' },
      ]);
      const launch = {
        ...(values ?? course.stored),
        'cmi.core.student_id': student,
        'cmi.core.student_name': 'One, Student',
        'cmi.core.lesson_mode': mode,
        'cmi.core.credit': credit,
      };
      vi.stubGlobal('API', standInApi(launch, post));
    },
  };
  const isCut = () => ['offline', 'silent'].includes(course.network);

  function post(changes) {
    course.beforeCommit();
    course.commits++;
    if (isCut()) return true;
    if (course.network === 'refusing') return false;
    if (course.network === 'throwing') throw new Error('The request failed.');
    Object.assign(course.stored, changes);
    course.afterCommit();
    return course.network === 'fine';
  }

  vi.spyOn(navigator, 'onLine', 'get').mockImplementation(
    () => course.network !== 'offline',
  );
  vi.stubGlobal('fetch', async () => {
    if (isCut()) throw new TypeError('Failed to fetch');
    return {};
  });
  return course;
}
