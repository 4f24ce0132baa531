import type { Group } from "@/lib/content/catalog/catalog";
import { progressOf, type Look } from "@/lib/core/binder/rules";
import type { HasEarned } from "@/lib/core/progression/earned";

/**
 * Whether a collection's cover is gilded. The reward for finishing a collection is recorded for
 * good, even if it gives nothing, so the gold stays when the collection grows.
 */
export function isGilded(group: Group, { owner, holo }: Look, hasEarned: HasEarned): boolean {
  const { found, total } = progressOf(group, owner, holo);
  const completion = { kind: holo ? "holo" : "collection", subject: group.id, level: "" } as const;
  return (total > 0 && found === total) || hasEarned(completion);
}
