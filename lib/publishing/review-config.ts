import { missingImages } from "@/lib/art/images";
import type { Catalog } from "@/lib/catalog/catalog";
import { renamesSince, requireVersion } from "@/lib/config/history";
import { loadPublishedConfig, type ConfigTexts } from "@/lib/config/load-config";
import {
  ENTRY_KINDS,
  idsOf,
  invertRenames,
  renamesBetween,
  type EntryKind,
  type Rename,
} from "@/lib/config/renames";
import type { Db } from "@/lib/db/database";
import { countAffected, type CountedEffect } from "./count-affected";
import { addedCommands, effectsBetween } from "./effects";
import { requireValidModuleFiles } from "./module-files";
import { requireValid } from "./publish-config";

/** What an admin reads before a version goes live. */
export interface Review {
  /** Those that concern someone, removals first. */
  effects: CountedEffect[];
  /** Ids that are new, any of which a removed one may have become. */
  added: { kind: EntryKind; id: string }[];
  commands: string[];
  /** The entries whose uploaded image this site does not have. */
  imageless: string[];
}

const reach = ({ owners, earners, offers, withdrawn }: CountedEffect) =>
  owners + earners + offers + withdrawn;

const isFelt = (effect: CountedEffect) =>
  effect.change === "grown" ? effect.earners > 0 : effect.change === "removed" || reach(effect) > 0;

async function review(db: Db, base: number, next: Catalog, wanted: Rename[]): Promise<Review> {
  const live = loadPublishedConfig((await requireVersion(db, base)).files);
  const renames = renamesBetween(live, next, wanted);
  const effects = await countAffected(db, [...effectsBetween(live, next, renames)]);
  const rank = (effect: CountedEffect) =>
    effect.change === "removed" && reach(effect) > 0 ? 0 : 1;
  return {
    effects: effects.filter(isFelt).sort((a, b) => rank(a) - rank(b) || reach(b) - reach(a)),
    added: ENTRY_KINDS.flatMap((kind) => {
      const known = idsOf(live, kind);
      for (const rename of renames) if (rename.kind === kind) known.add(rename.to);
      return [...idsOf(next, kind)].filter((id) => !known.has(id)).map((id) => ({ kind, id }));
    }),
    commands: addedCommands(live, next),
    imageless: (await missingImages(db, next)).map(({ id }) => id),
  };
}

export async function reviewDraft(
  db: Db,
  draft: { base: number; files: ConfigTexts; renames: Rename[] },
) {
  requireValidModuleFiles(db, draft.files, (await requireVersion(db, draft.base)).files);
  return review(db, draft.base, requireValid(draft.files), draft.renames);
}

export async function reviewRestore(db: Db, { version, base }: { version: number; base: number }) {
  const { files } = await requireVersion(db, version);
  const renames = invertRenames(await renamesSince(db, version, base));
  return review(db, base, loadPublishedConfig(files), renames);
}
