/** Lets React's `use` read a promise at once if it has been fulfilled. Otherwise `use` suspends the first time. */
export function readable<T>(promise: Promise<T>): Promise<T> {
  promise.then(
    (value) => Object.assign(promise, { status: 'fulfilled', value }),
    // `use` reports the failure.
    () => {},
  );
  return promise;
}
