import { renamesSince, requireVersion } from "@/lib/content/config/history";
import { loadPublishedConfig, type ConfigTexts } from "@/lib/content/config/load-config";
import {
  ENTRY_KINDS,
  idsOf,
  invertRenames,
  renamesBetween,
  type EntryKind,
  type Rename,
} from "@/lib/content/config/renames";
import { missingImages } from "@/lib/core/art/images";
import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { brandingChanges, type BrandingChange } from "./branding-changes";
import { countAffected, type CountedEffect } from "./count-affected";
import { addedCommands, effectsBetween, type Effect } from "./effects";
import { goalEffects, type GoalEffect } from "./goal-effects";
import { requireValidModuleFiles } from "./module-files";
import { objectiveEffects, type ObjectiveEffect } from "./objective-effects";
import { planChange, type Plan } from "./plan-change";
import { requireValid } from "./publish-config";
import { resetsBetween, type Reset } from "./reset-settings";

/** What an admin reads before a version goes live. */
export interface Review {
  /**
   * The effects on what players hold, with losses first. An effect that concerns nobody is left
   * out, unless it is a deletion.
   */
  effects: CountedEffect[];
  goals: GoalEffect[];
  objectives: ObjectiveEffect[];
  resets: Reset[];
  branding: BrandingChange[];
  /** The ids that are new in this version. A removed entry may have been renamed to one of them. */
  added: { kind: EntryKind; id: string }[];
  commands: string[];
  /** The entries whose uploaded image this site does not have. */
  imageless: string[];
}

const COUNTS = ["owners", "earners", "offers", "withdrawn", "trades", "waiting"] as const;

/**
 * For these changes, only the listed counts matter. For example, a collection that grows concerns
 * the players who completed it, and not those who own its packs.
 */
const COUNTED: Partial<Record<Effect["change"], (typeof COUNTS)[number][]>> = {
  grown: ["earners"],
  packless: ["owners", "offers", "withdrawn", "trades", "waiting"],
  untradable: ["trades"],
  transfersOff: ["trades"],
};

const withoutIdleCounts = (effect: CountedEffect): CountedEffect => ({
  ...effect,
  ...Object.fromEntries(
    COUNTS.filter((name) => COUNTED[effect.change]?.includes(name) === false).map((name) => [
      name,
      0,
    ]),
  ),
});

const reach = (effect: CountedEffect) => sum(COUNTS.map((name) => effect[name]));

async function review(
  db: Db,
  plan: Plan,
  before: ConfigTexts,
  after: ConfigTexts,
): Promise<Review> {
  const { live, next } = plan;
  const renames = renamesBetween(live, next, plan.renames);
  const effects = await countAffected(db, [...effectsBetween(live, next, renames, plan.isMirror)]);
  const rank = (effect: CountedEffect) =>
    ["removed", "unmirrored"].includes(effect.change) && reach(effect) > 0 ? 0 : 1;
  return {
    effects: effects
      .map(withoutIdleCounts)
      .filter((effect) => effect.change === "removed" || reach(effect) > 0)
      .sort((a, b) => rank(a) - rank(b) || reach(b) - reach(a)),
    goals: await goalEffects(db, plan),
    objectives: await objectiveEffects(db, plan),
    resets: resetsBetween({ files: before, catalog: live }, { files: after, catalog: next }),
    branding: [...brandingChanges(live, next)],
    added: ENTRY_KINDS.flatMap((kind) => {
      const known = idsOf(live, kind);
      for (const rename of renames) if (rename.kind === kind) known.add(rename.to);
      return [...idsOf(next, kind)].filter((id) => !known.has(id)).map((id) => ({ kind, id }));
    }),
    commands: addedCommands(live, next),
    imageless: (await missingImages(db, next)).map(({ file, id, key }) =>
      file === "config" ? `${id}.${key}` : id,
    ),
  };
}

export async function reviewDraft(
  db: Db,
  { base, files, renames }: { base: number; files: ConfigTexts; renames: Rename[] },
  now = new Date(),
) {
  const from = await requireVersion(db, base);
  requireValidModuleFiles(db, files, from.files);
  const next = requireValid(files, from.files);
  const plan = await planChange(db, from, next, (live) => renamesBetween(live, next, renames), now);
  return review(db, plan, from.files, files);
}

export async function reviewRestore(
  db: Db,
  { version, base }: { version: number; base: number },
  now = new Date(),
) {
  const [{ files }, from] = [await requireVersion(db, version), await requireVersion(db, base)];
  const renames = invertRenames(await renamesSince(db, version, base));
  const plan = await planChange(db, from, loadPublishedConfig(files), () => renames, now, version);
  return review(db, plan, from.files, files);
}
