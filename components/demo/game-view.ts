import { pageContext } from "@/components/shell/page-context";
import type { Card, Catalog } from "@/lib/content/catalog/catalog";
import { mobName } from "@/lib/contracts/minecraft/mobs";
import { artAddress } from "@/lib/core/art/gallery";
import { assetMarked } from "@/lib/core/deliveries/withdrawals";
import { cardAsset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import type { DemoGame } from "@/lib/platform/site/demo-game";
import { currentSite } from "@/lib/platform/site/site";

const MOBS_SHOWN = 5;
/** How many letters of a name fit under a mob's picture. */
const NAME_ROOM = 8;
const DIMENSIONS = { NORMAL: "overworld", NETHER: "the_nether", THE_END: "the_end" } as const;

export function requireDemoGame(): DemoGame {
  const { demoGame } = currentSite();
  if (!demoGame) throw new Refusal("not_found", "Only the demo has a simulated server.");
  return demoGame;
}

/**
 * Picks one mob for each collection whose pack drops, with a dimension in which it drops. The mob's
 * card serves as its picture.
 */
function preyOf(catalog: Catalog, locale: "en" | "fr") {
  const prey = [...catalog.groups.values()].flatMap((group) => {
    const cards = group.cards.filter(({ entity, secret }) => entity && !secret);
    const fits = ({ entity = "" }: Card) => mobName(entity, locale).length <= NAME_ROOM;
    const card = cards.find(fits) ?? cards[0];
    const [place = "NORMAL"] = group.environments;
    if (!card?.entity || !group.pack || !group.package_drop_chance || place === "CUSTOM") return [];
    return {
      id: card.id,
      mob: card.entity,
      name: mobName(card.entity, locale),
      dimension: DIMENSIONS[place],
      art: artAddress(catalog, cardAsset(card.id, false)),
    };
  });
  return prey.slice(0, MOBS_SHOWN);
}

/** The game's screen, with the site's pictures standing in for a resource pack. */
export async function gameView(locale: "en" | "fr") {
  const screen = requireDemoGame().screen();
  const { db, catalog } = await pageContext();
  const items = screen.items.map(async ({ mark, ...item }) => {
    const asset = mark && (await assetMarked(db, mark));
    return { ...item, art: asset ? artAddress(catalog, asset) : item.art };
  });
  const loot = screen.loot.map(({ names, ...one }) => ({ ...one, name: names[locale] }));
  const chores = screen.chores.map(({ names, ...one }) => ({ ...one, name: names[locale] }));
  return {
    ...screen,
    loot,
    chores,
    items: await Promise.all(items),
    prey: preyOf(catalog, locale),
  };
}

export type GameView = Awaited<ReturnType<typeof gameView>>;
