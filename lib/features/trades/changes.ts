import { amountIn, type Asset, type Stack } from "@/lib/platform/base/asset";

/** One item of a column, whose amount the other player has changed. */
export interface Change {
  asset: Asset;
  /** The amount that the reviewer may still believe to be there. */
  before: number;
}

interface Edit {
  from: readonly Stack[];
  to: readonly Stack[];
  /** A column that the reviewer gives gets worse for them as it grows; the other, as it shrinks. */
  reviewerGives: boolean;
  /** Someone had confirmed the trade, so even a better offer is pointed out. */
  wasConfirmed: boolean;
}

/**
 * What the reviewer has to look at after an edit of a column, given what they had before it.
 * Filling a column is not a change until something is confirmed or taken back. Each item
 * remembers its best amount for the reviewer, so further edits cannot wipe a removal from view.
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
