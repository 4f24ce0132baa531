import type { SkyRules } from "@/lib/modules/skyblock/protocol";
import { STATISTICS, type Statistic } from "@/lib/modules/skyblock/world/work";

export type Watched = NonNullable<SkyRules["watched"]>;

/** What the site sets against a player's work. They are watched first, so that no break counts without them. */
const DEBITS: Statistic[] = ["used", "dropped"];
const IN_ORDER = [...DEBITS, ...STATISTICS.filter((one) => !DEBITS.includes(one))];

const NAME = /^([a-z_]+)\.(?:([a-z0-9_.-]{1,64})\+)?([a-z0-9_.-]{1,128})$/;

/** Reads a statistic's name in the pack: `mined.stone`, or `mined.mod+ore`. A name cannot hold `:`. */
export function statisticOf(name: string): { statistic: Statistic; id: string } | undefined {
  const [, kind, namespace = "minecraft", path] = NAME.exec(name) ?? [];
  const statistic = STATISTICS.find((one) => one === kind);
  return statistic && { statistic, id: `${namespace}:${path}` };
}

/** An id with a `/` is left out, since no objective can be named after it. */
export const namesOf = (watched: Watched): string[] =>
  IN_ORDER.flatMap((statistic) =>
    [...new Set(watched[statistic])].map(
      (id) => `${statistic}.${id.replace(/^minecraft:/, "").replace(":", "+")}`,
    ),
  ).filter((name) => statisticOf(name));

export const criterionOf = (name: string): string => {
  const { statistic, id = "" } = statisticOf(name) ?? {};
  return `minecraft.${statistic}:${id.replace(":", ".")}`;
};
