export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, value) => total + value, 0);

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Keyset paging: `rows` was read with one more than `size`, to know whether a page follows. */
export function toPage<T>(rows: T[], size: number, cursorOf: (last: T) => string | number) {
  const last = rows.length > size ? rows[size - 1] : undefined;
  return { rows: rows.slice(0, size), next: last === undefined ? null : String(cursorOf(last)) };
}
