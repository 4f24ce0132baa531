import type { GameMatch } from "@/lib/modules/bingo/protocol";
import { isAllowed, warn, type Bridge } from "@/module-kit/bridge";
import { distinct } from "@/module-kit/shared";

/**
 * The commands with which Bingo changes the world or moves its players. An owner who has turned off
 * the default commands must allow them. The words are as narrow as they can be, because rewards and
 * hooks share the same list: from the console, `tp @s` moves nobody.
 */
const NEEDS = {
  teams: ["team"],
  teleports: ["tp @s"],
  pvpOff: ["gamerule pvp"],
  keepInventory: ["gamerule keep_inventory"],
  freshTerrain: ["forceload", "spreadplayers", "spawnpoint @s", "tp @s"],
};

type Feature = keyof typeof NEEDS;

const refusedFor = ({ settings }: Bridge, feature: Feature): string[] =>
  NEEDS[feature].filter(
    (words) => !settings.defaultCommands && !isAllowed(words, settings.allowedCommands),
  );

export const mayUse = (bridge: Bridge, feature: Feature): boolean =>
  refusedFor(bridge, feature).length === 0;

/** Tells the admin which flags the match lacks. With no match, it withdraws the warning. */
export function warnOfRefusals(bridge: Bridge, match: GameMatch | null): void {
  const chosen = (["pvpOff", "keepInventory", "freshTerrain"] as const).filter((id) => match?.[id]);
  const used: Feature[] = match ? ["teams", "teleports", ...chosen] : [];
  const flags = distinct(used.flatMap((feature) => refusedFor(bridge, feature))).map(
    (words) => `--allow-command "${words}"`,
  );
  warn(
    bridge,
    "bingo_not_allowed",
    flags.length > 0 &&
      "Because of --no-default-commands, Bingo goes without some of its rules. " +
        `To allow them, restart the bridge with: ${flags.join(" ")}`,
  );
}
