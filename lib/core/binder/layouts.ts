export const LAYOUTS = ["grid", "binder", "double"] as const;
export type Layout = (typeof LAYOUTS)[number];

export const LAYOUT_COOKIE = "classeur.layout";

export const CARDS_PER_PAGE: Record<Layout, number> = { grid: 45, binder: 1, double: 2 };

/**
 * How many pockets the browser gets at a time, so that it can change pages without a request. Each
 * size is a whole number of pages.
 */
const CARDS_PER_BATCH: Record<Layout, number> = { grid: 45, binder: 45, double: 44 };

const roundDown = (index: number, step: number) => index - (index % step);

export const pageStart = (layout: Layout, index: number): number =>
  roundDown(index, CARDS_PER_PAGE[layout]);

/** How many pages on each side of the open one are made ready, with their pictures. */
const PAGES_AHEAD: Record<Layout, number> = { grid: 1, binder: 5, double: 4 };

/** The first pocket of each page that may be opened next. Nearer pages come first. */
export function pagesNear(layout: Layout, start: number, total: number): number[] {
  return Array.from(
    { length: PAGES_AHEAD[layout] },
    (_, step) => (step + 1) * CARDS_PER_PAGE[layout],
  )
    .flatMap((distance) => [start + distance, start - distance])
    .filter((index) => index >= 0 && index < total);
}

export function batchAround(layout: Layout, index: number): { start: number; end: number } {
  const start = roundDown(index, CARDS_PER_BATCH[layout]);
  return { start, end: start + CARDS_PER_BATCH[layout] };
}

/** Names a pocket in an address by its number, which hides nothing. No card's id has a dot. */
export const numberKey = (number: number): string => `no.${number}`;

/**
 * The index of the pocket that an address names, by its card's id or by its number. If two cards
 * share a number, it stands for the hidden one, since the other has its id.
 */
export function indexOfKey(
  pockets: readonly { id?: string | undefined; number: number }[],
  key: string | null | undefined,
): number {
  const hidden = pockets.findIndex(({ id, number }) => !id && numberKey(number) === key);
  if (hidden >= 0) return hidden;
  return pockets.findIndex(({ id, number }) => numberKey(number) === key || (id && id === key));
}
