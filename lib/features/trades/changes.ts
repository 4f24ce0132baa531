import { amountIn, type Asset, type Stack } from "@/lib/platform/base/asset";

/** One item or sum of a column, whose amount the other player has changed. */
export interface Change {
  asset: Asset;
  /** The amount that the reviewer may still believe to be there. */
  before: number;
}

interface Edit {
  from: readonly Stack[];
  to: readonly Stack[];
  /**
   * True if the column is the reviewer's own. It then gets worse for them as it grows, whereas the
   * other column gets worse as it shrinks.
   */
  reviewerGives: boolean;
  /** True if either player had confirmed. Every change is then pointed out, even an improvement. */
  wasConfirmed: boolean;
}

/**
 * The changes that the reviewer must look at after a column is edited, given those already
 * `pending`. An edit in the reviewer's favour is not flagged, unless someone had confirmed or
 * changes are pending. Each change keeps the amount that was best for the reviewer, so that further
 * edits cannot hide a removal.
 */
export function changesAfter(pending: readonly Change[], edit: Edit): Change[] {
  const { from, to, reviewerGives, wasConfirmed } = edit;
  const best = reviewerGives ? Math.min : Math.max;
  const assets = new Set([...pending, ...from, ...to].map(({ asset }) => asset));
  const changes = [...assets]
    .map((asset) => {
      const was = amountIn(from, asset);
      const now = amountIn(to, asset);
      const noted = pending.find((change) => change.asset === asset)?.before ?? was;
      const before = was === now ? noted : best(noted, was);
      return { asset, before, now };
    })
    .filter(({ before, now }) => before !== now);
  const isWorse = changes.some(({ before, now }) => best(before, now) === before);
  return wasConfirmed || pending.length > 0 || isWorse
    ? changes.map(({ asset, before }) => ({ asset, before }))
    : [];
}
