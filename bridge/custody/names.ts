import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { readGameNames } from "../game/replies";
import { detailOf, type Ending, type Handover } from "./handover";

/**
 * The player's name as the game knows it. The site replaces the spaces and accents of a Bedrock
 * name with `_`, so such a name has to be looked up.
 */
export async function gameNameOf({ game, delivery: { player } }: Handover): Promise<string> {
  if (!player.name.includes("_")) return player.name;
  const online = await game.ask("list uuids", readGameNames);
  return online.find(({ uuid }) => uuid === player.uuid)?.name ?? player.name;
}

/** Whether the game's own commands can parse this name. They cannot parse `*Steve`, for example. */
export const isPlainName = (name: string): boolean =>
  /^[\w.+-]+$/.test(name) && isSafeInCommand(name);

/**
 * Fills in one of the game's own commands, to be run as the player. Where the player is the target,
 * `%player%` becomes `@s`. Returns undefined if the name also appears as text, and is not safe
 * there.
 */
export function aimedAtSelf(template: string, uuid: string, name: string): string | undefined {
  // Targets come before any text or data, and `say` takes no target.
  const [targets = ""] = /^(?!(minecraft:)?say )[^"'[{]*/i.exec(template) ?? [];
  const aimed = targets.replace(/(?<= )%player%(?= |$)/g, "@s") + template.slice(targets.length);
  if (aimed.includes("%player%") && !isSafeInCommand(name.replace(/[\p{L} ]/gu, "_")))
    return undefined;
  return aimed.replace(/%(player|uuid)%/g, (_, which) => (which === "uuid" ? uuid : name));
}

export const unsafeName = ({ delivery }: Handover, name: string): Ending => ({
  result: "failed",
  // A site that sends no template is too old to know the reason "unsafe_name".
  reason: delivery.template === undefined ? "refused" : "unsafe_name",
  detail: detailOf(`The name "${name}" cannot be written in this command: use %uuid%.`),
});
