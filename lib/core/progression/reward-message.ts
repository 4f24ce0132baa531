import { isDeepStrictEqual } from "node:util";
import { findObjective, type Catalog } from "@/lib/content/catalog/catalog";
import { withGroup } from "@/lib/content/catalog/reward-commands";
import type { Achievement } from "./achievements";

type Earned = Pick<Achievement, "kind" | "subject" | "level"> & { message: string[] };

/** The message that this catalog gives for a reward. Undefined if it has no such reward. */
function messageOf(catalog: Catalog, { kind, subject, level }: Earned): string[] | undefined {
  const { settings, groups } = catalog;
  const objective = kind === "objective" ? findObjective(catalog, subject) : undefined;
  const group = groups.get(kind === "objective" ? (objective?.collection ?? "") : subject);
  const reward = {
    milestone: (group?.milestones ?? settings.milestones)[level],
    collection: group?.completion,
    holo: settings.holo.completion,
    binder: settings.binder_completion,
    objective: objective?.reward,
    title: undefined,
  }[kind];
  return reward?.message.map((line) => withGroup(line, group));
}

/**
 * An earned reward's message, in the language of a catalog that `catalogIn` gave. The message is
 * stored untranslated. If the config has changed it since, the translation may promise other gifts,
 * so the stored message is kept.
 */
export function rewardMessageIn(catalog: Catalog, earned: Earned): string[] {
  const written = messageOf(catalog.untranslated ?? catalog, earned);
  const isCurrent = isDeepStrictEqual(written, earned.message);
  return (isCurrent && messageOf(catalog, earned)) || earned.message;
}
