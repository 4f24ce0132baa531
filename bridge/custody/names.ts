import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { readGameNames } from "../game/replies";
import { detailOf, type Ending, type Handover } from "./handover";

/** The site writes the spaces and accents of a Bedrock name as `_`, which the game does not know. */
export async function gameNameOf({ game, delivery: { player } }: Handover): Promise<string> {
  if (!player.name.includes("_")) return player.name;
  const online = await game.ask("list uuids", readGameNames);
  return online.find(({ uuid }) => uuid === player.uuid)?.name ?? player.name;
}

/** What the game's own commands read as a name. Others, such as `*Steve`, do not parse. */
export const isPlainName = (name: string): boolean =>
  /^[\w.+-]+$/.test(name) && isSafeInCommand(name);

/**
 * One of the game's own commands, to be run as the player: `@s` stands for them wherever they are
 * its target. Undefined if the name is also needed as text, and could mean something else there.
 */
export function aimedAtSelf(template: string, uuid: string, name: string): string | undefined {
  // Targets come before any text or data, and `say` has none.
  const [targets = ""] = /^(?!(minecraft:)?say )[^"'[{]*/i.exec(template) ?? [];
  const aimed = targets.replace(/(?<= )%player%(?= |$)/g, "@s") + template.slice(targets.length);
  if (aimed.includes("%player%") && !isSafeInCommand(name.replace(/[\p{L} ]/gu, "_")))
    return undefined;
  return aimed.replace(/%(player|uuid)%/g, (_, which) => (which === "uuid" ? uuid : name));
}

export const unsafeName = ({ delivery }: Handover, name: string): Ending => ({
  result: "failed",
  // A site that sends no template is too old to know the reason.
  reason: delivery.template === undefined ? "refused" : "unsafe_name",
  detail: detailOf(`The name "${name}" cannot be written in this command: use %uuid%.`),
});
