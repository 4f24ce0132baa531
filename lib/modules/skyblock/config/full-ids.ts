// An admin may write `Wheat`, `wheat` or `minecraft:wheat`. The rest of the module only sees the last.
import { canonicalMob } from "@/module-kit/files";
import { fullId } from "../drops/ids";
import type { WrittenReward } from "./quests";
import type { WrittenSettings } from "./schema";

export type QuestReward = { min: number; max: number; chance: number } & (
  { item: string; pack?: undefined } | { pack: string; item?: undefined }
);

const mapValues = <Key extends string, From, To>(from: Record<Key, From>, to: (one: From) => To) =>
  Object.fromEntries(Object.entries<From>(from).map(([key, one]) => [key, to(one)])) as Record<
    Key,
    To
  >;

const fullIds = (written: string[]) => [...new Set(written.map(fullId))];

function fullReward({ item, pack, min, max = min, chance }: WrittenReward): QuestReward[] {
  if (item) return [{ item: fullId(item), min, max, chance }];
  return pack ? [{ pack: pack.trim(), min, max, chance }] : [];
}

type WrittenType = WrittenSettings["quests"]["fish"] & { targets?: string[] };

const fullQuestType = ({ targets = [], rewards, ...rest }: WrittenType) => ({
  ...rest,
  /** Empty for fishing and breeding, where anything counts. */
  targets: fullIds(targets),
  rewards: rewards.flatMap(fullReward),
});

/** Bukkit has other names for a few mobs, such as SNOWMAN. */
const withGameMobs = ({ kill, ...others }: WrittenSettings["quests"]) => ({
  ...others,
  kill: { ...kill, targets: kill.targets.map(canonicalMob) },
});

export const withFullIds = (written: WrittenSettings) => ({
  ...written,
  products: mapValues(written.products, fullIds),
  quests: mapValues(withGameMobs(written.quests), fullQuestType),
  milestones: mapValues(written.milestones, (milestone) => ({
    ...milestone,
    items: Object.fromEntries(
      Object.entries(milestone.items).map(([item, count]) => [fullId(item), count]),
    ),
  })),
});
