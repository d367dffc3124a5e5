export function stepPath(lesson: string, step?: string): string {
  return `/learn/${lesson}${step ? `/${step}` : ''}`;
}

/** A path with these parts added to its query. Missing parts are left out. */
export function withQuery(
  path: string,
  ...parts: (string | undefined | false)[]
): string {
  const query = parts.filter(Boolean).join('&');
  return query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path;
}
