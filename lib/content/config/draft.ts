import { z } from "zod";
import { fileKey, filesIn, type FileKey } from "./file-names";
import type { ConfigTexts } from "./load-config";
import { mergeFiles } from "./merge";
import { withDistinctNumbers } from "./merge-numbers";
import { withTranslationsInStep } from "./merge-translations";
import { composeRenames, invertRenames, renamedId, renamesSchema, type Rename } from "./renames";

export const UNKNOWN_VERSION = 0;

export interface Base {
  version: number;
  files: ConfigTexts;
}

/** An admin's unpublished changes. */
export interface Draft {
  base: Base;
  files: ConfigTexts;
  renames: Rename[];
}

/** A version published after a draft's base. */
export interface Newer extends Base {
  /** The ids that were renamed between the draft's base and this version. */
  renames: Rename[];
  /**
   * True if the draft's own admin published this version, either from another tab or with a request
   * whose reply was lost.
   */
  isOwn?: boolean;
}

export const cleanDraft = ({ version, files }: Base): Draft => ({
  base: { version, files },
  files,
  renames: [],
});

export const changedFiles = (before: ConfigTexts, after: ConfigTexts): FileKey[] =>
  filesIn(before, after).filter((name) => (before[name] ?? "") !== (after[name] ?? ""));

export const isChanged = ({ base, files, renames }: Draft): boolean =>
  renames.length > 0 || changedFiles(base.files, files).length > 0;

export const renamesBySide = (draft: Draft, newer: Newer) => ({
  mine: draft.renames,
  theirs: newer.renames,
});

/**
 * Merges a newer version into a draft, and makes it the draft's base. `resolved` gives the text
 * that the admin chose for each file in conflict.
 */
export function rebaseDraft(draft: Draft, newer: Newer, resolved: ConfigTexts = {}) {
  const merged = mergeFiles(
    draft.base.files,
    draft.files,
    newer.files,
    renamesBySide(draft, newer),
  );
  const { files: numbered, renumbered } = withDistinctNumbers(
    { ...merged.files, ...resolved },
    draft.files,
    newer.files,
  );
  const bothRenames = [...draft.renames, ...newer.renames];
  // A draft with no changes must come out equal to the newer version.
  const files = isChanged(draft)
    ? withTranslationsInStep(numbered, draft.base.files, bothRenames)
    : numbered;
  const renames = draft.renames
    .map((rename) => ({ ...rename, from: renamedId(newer.renames, rename.kind, rename.from) }))
    .filter(({ from, to }) => from !== to);
  return {
    draft: { ...cleanDraft(newer), files, renames },
    conflicts: merged.conflicts.filter((name) => resolved[name] === undefined),
    renumbered,
  };
}

/**
 * Both drafts' changes in one draft, or undefined if they conflict. `common` is the draft that both
 * started from.
 */
export function combineDrafts(
  mine: Draft,
  other: Draft,
  common = cleanDraft(mine.base),
): Draft | undefined {
  if ([other, common].some(({ base }) => base.version !== mine.base.version)) return undefined;
  const renamesAlike = (one: Draft, two: Draft) =>
    JSON.stringify(one.renames) === JSON.stringify(two.renames);
  const renamer = renamesAlike(mine, common) ? other : mine;
  if (!renamesAlike(other, common) && !renamesAlike(other, renamer)) return undefined;

  const since = (draft: Draft) => composeRenames(invertRenames(common.renames), draft.renames);
  const sides = { mine: since(mine), theirs: since(other) };
  const merged = mergeFiles(common.files, mine.files, other.files, sides);
  if (merged.conflicts.length > 0) return undefined;
  const { files } = withDistinctNumbers(merged.files, mine.files, other.files);
  const translated = withTranslationsInStep(files, common.files, since(renamer));
  return { ...mine, files: translated, renames: renamer.renames };
}

export const storedDraft = z.object({
  format: z.literal(1),
  base: z.int(),
  changes: z.array(z.object({ name: fileKey, before: z.string(), after: z.string() })),
  renames: renamesSchema,
});

/** Only the changed files are kept. Equal drafts give equal texts. */
export function storeDraft({ base, files, renames }: Draft): string {
  const changes = changedFiles(base.files, files).map((name) => ({
    name,
    before: base.files[name] ?? "",
    after: files[name] ?? "",
  }));
  return JSON.stringify(storedDraft.parse({ format: 1, base: base.version, changes, renames }));
}

function parseStored(text: string | null) {
  try {
    return storedDraft.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** The restored draft may be based on a version older than `live`. The caller must rebase it. */
export function restoreDraft(text: string | null, live: Base): Draft {
  const stored = parseStored(text);
  if (!stored) return cleanDraft(live);
  const filesOf = (side: "before" | "after") => ({
    ...live.files,
    ...Object.fromEntries(stored.changes.map((change) => [change.name, change[side]])),
  });
  const files = filesOf("before");
  // The stored version number cannot always be trusted. Another tab may have stored a version newer
  // than `live`. If the database was replaced, the same number stands for different files.
  const isForeign =
    stored.base > live.version ||
    (stored.base === live.version && changedFiles(files, live.files).length > 0);
  const base = { version: isForeign ? UNKNOWN_VERSION : stored.base, files };
  return { base, files: filesOf("after"), renames: stored.renames };
}
