import { itemName } from "@/module-kit/items";
import { distinct, parseText, plainText, type Asset, type Locale } from "@/module-kit/shared";
import {
  catalogIn,
  findCard,
  mayKnowOf,
  NO_HOLDINGS,
  translatorFor,
  VANILLA_ITEM_TAGS,
  type Catalog,
  type Holdings,
} from "@/module-kit/site";
import type { News } from "./feed";
import type { Square } from "./record";
import { teamsPlaced } from "./rules";
import type { Match } from "./store";
import { colorOf } from "./teams";

const vanilla = (name: string) => `minecraft:${name}`;

/** Functions that put a match's squares, teams and news into words, for the site and the game. */
export function wordingOf(
  match: Match,
  catalog: Catalog,
  locale: Locale,
  viewer: Holdings = NO_HOLDINGS,
) {
  const t = translatorFor(locale);
  const { setup, members } = match;

  /** Undefined for a card that is gone from the config, or has become a secret. */
  function knownAsset(assetId: number): Asset | undefined {
    const asset = match.assets.get(assetId);
    const isCurrency = asset === "dust" || asset === "money";
    return asset && (isCurrency || mayKnowOf(catalog, viewer, asset)) ? asset : undefined;
  }

  function square(one: Square | undefined): string {
    if (one && "id" in one) return one.names?.[locale] || itemName(one.id, locale);
    const card = findCard(catalogIn(catalog, locale), (one && knownAsset(one.assetId)) ?? "");
    return card ? plainText(parseText(card.name)) : t("bingo.secretCard");
  }

  /** The names of the items that fill a square, if it is a tag. */
  function fillers(one: Square): string[] {
    if (!("id" in one) || !one.id.startsWith("#")) return [];
    const ids = one.items.flatMap((item) => {
      if (!item.startsWith("#")) return [item];
      return VANILLA_ITEM_TAGS.membersOf(item.replace("#minecraft:", ""))?.map(vanilla) ?? [];
    });
    return distinct(ids).map((id) => itemName(id, locale));
  }

  function team(number: number): string {
    if (setup.teams.length === 0) return members.find((one) => one.team === number)?.name ?? "";
    return setup.teams[number - 1] || t(`bingo.colors.${colorOf(number).id}`);
  }

  const winners = () => teamsPlaced(match.standings, 1).map(team);

  function news({ kind, entry, place = 0 }: News): string {
    return t(`bingo.news.${kind}`, {
      player: members.find(({ uuid }) => uuid === entry.player)?.name ?? "",
      team: entry.team ? team(entry.team) : "",
      square: entry.square === null ? "" : square(setup.grids[entry.round - 1]?.[entry.square]),
      round: entry.round,
      place,
      winners: winners().join(", "),
      count: winners().length,
    });
  }

  const title = setup.title || t("bingo.untitled", { id: match.id });
  return { t, title, knownAsset, square, fillers, team, winners, news };
}

export type Wording = ReturnType<typeof wordingOf>;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);
