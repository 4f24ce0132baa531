/** No value or an empty string removes a parameter. */
export type QueryChanges = Record<string, string | number | null | undefined>;

export function withQuery(current: { toString(): string }, changes: QueryChanges): string {
  const query = new URLSearchParams(current.toString());
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === undefined || value === "") query.delete(name);
    else query.set(name, String(value));
  }
  return `?${query.toString()}`;
}

/** Like `replaceQuery`, but Back returns to the address as it was. */
export function pushQuery(changes: QueryChanges): void {
  history.pushState(null, "", withQuery(location.search, changes));
}

/** Changes the address, and `useSearchParams`, without asking the server. */
export function replaceQuery(changes: QueryChanges): void {
  history.replaceState(null, "", withQuery(location.search, changes));
}
