import type { Rename } from "@/module-kit/files";
import { QUEST_TYPES } from "../world/work";
import { namesPackOf } from "./packs";
import type { WrittenSettings } from "./schema";

type Change = [path: string, value: unknown];

/** What to write so that each reward still gives the same pack after its collection is renamed. */
export function renamedPacks(file: WrittenSettings, renames: readonly Rename[]): Change[] {
  function newName(written: string) {
    const rename = renames.find(
      ({ kind, from }) => kind === "groups" && namesPackOf(from, written),
    );
    return rename ? `${rename.to}_pack` : written;
  }
  const ofQuests = QUEST_TYPES.flatMap((type) =>
    file.quests[type].rewards.flatMap(({ pack }, at): Change[] =>
      pack && newName(pack) !== pack ? [[`quests.${type}.rewards.${at}.pack`, newName(pack)]] : [],
    ),
  );
  const ofMilestones = Object.entries(file.milestones).flatMap(([level, { packs }]): Change[] => {
    if (Object.keys(packs).every((pack) => newName(pack) === pack)) return [];
    const counts = new Map<string, number>();
    for (const [pack, count] of Object.entries(packs))
      counts.set(newName(pack), (counts.get(newName(pack)) ?? 0) + count);
    return [[`milestones.${level}.packs`, Object.fromEntries(counts)]];
  });
  return [...ofQuests, ...ofMilestones];
}
