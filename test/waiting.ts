import { setImmediate } from 'node:timers/promises';
import { configure, getConfig } from '@testing-library/react';

const { asyncWrapper } = getConfig();

configure({
  // A part that loads on demand is compiled while its test waits.
  asyncUtilTimeout: 20_000,
  // Such a part appears one task before React runs its effects. A test that
  // went on at once could press a key before the page listened for it.
  asyncWrapper: (wait) =>
    asyncWrapper(async () => {
      const found = await wait();
      await setImmediate();
      return found;
    }),
});
