const loadErrors = new WeakSet<object>();

// Vite reports each dynamic import that fails, just before it throws.
if (!import.meta.env.SSR)
  window.addEventListener('vite:preloadError', ({ payload }) =>
    loadErrors.add(payload),
  );

/** Whether a part of the site could not be fetched. Each browser words that differently. */
export function isLoadError(error: unknown): boolean {
  return error instanceof Error && loadErrors.has(error);
}
