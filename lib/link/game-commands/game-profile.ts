import { openables, perCatalog, type Catalog } from "@/lib/content/catalog/catalog";
import { itemLookOf, prefixOf } from "@/lib/content/catalog/game-texts";
import { VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { GameProfile } from "@/lib/contracts/protocol/game-link";
import { distinct } from "@/lib/platform/base/lists";

function mobsThatCount({ groups, objectives }: Catalog): string[] {
  const hunted = [...objectives.values()]
    .filter(({ type }) => type === "KILL")
    .flatMap(({ mobs, collection }) => (mobs.length > 0 || collection ? mobs : VANILLA_MOBS));
  return distinct([...[...groups.values()].flatMap((group) => [...group.droppedBy]), ...hunted]);
}

function linesByKey(node: unknown, path: readonly string[] = []): [string, string[]][] {
  if (typeof node === "string" || Array.isArray(node))
    return [[path.join("."), [node].flat().map(String)]];
  return Object.entries(node ?? {}).flatMap(([key, child]) => linesByKey(child, [...path, key]));
}

/** What a game server needs of the config in order to play. */
export const gameProfileOf = perCatalog((catalog): GameProfile => {
  const { show, web } = catalog.settings;
  const values = { prefix: prefixOf(catalog), site: escapeMarkup(web.name) };
  const messages = linesByKey(catalog.messages).map(
    ([key, lines]) => [key, lines.map((line) => fillText(line, values))] as const,
  );
  return {
    mobs: mobsThatCount(catalog),
    openables: openables(catalog).map(({ asset }) => ({
      asset,
      name: itemLookOf(catalog, asset).name,
    })),
    show: { cooldownSeconds: show.cooldown_seconds, radius: show.radius },
    messages: Object.fromEntries(messages),
  };
});
