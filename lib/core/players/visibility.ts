import {
  findCard,
  findOpenable,
  type Card,
  type Catalog,
  type Group,
} from "@/lib/content/catalog/catalog";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";

// The rules for who may see what. Pages, pictures, link previews, news and streams all use them.
// They do not apply to a server key, which acts for every player and so may read everything.

/** Whoever is signed in, or null for a visitor. */
export type Onlooker = { player: { uuid: string } | null; account: { id: string } | null } | null;

/** The cards and holos that someone has discovered. */
type Discovered = { has(asset: Asset): boolean };

/** For what is shown to everyone at once, such as news or a link preview. */
export const NOTHING_DISCOVERED: Discovered = new Set();

/** Whether the onlooker may see anything about players: names, faces, offers, ranks and news. */
export const mayBrowse = ({ settings }: Catalog, onlooker: Onlooker): boolean =>
  onlooker !== null || settings.web.public;

/** Whether a player's binder, figures, vault and feats may be shown to other players. */
export const isOpenToOthers = (player: { private: boolean }): boolean => !player.private;

export const maySeeProfile = (
  catalog: Catalog,
  onlooker: Onlooker,
  owner: { uuid: string; private: boolean },
): boolean =>
  mayBrowse(catalog, onlooker) &&
  (isOpenToOthers(owner) || onlooker?.player?.uuid === owner.uuid || Boolean(onlooker?.account));

/** A secret card may be shown only to those who have discovered it. */
export const mayKnowCard = (discovered: Discovered, card: Card): boolean =>
  !card.secret || discovered.has(cardAsset(card.id, false));

/** Whether naming this item to the viewer would give no secret card away. */
export function mayKnowOf(catalog: Catalog, discovered: Discovered, asset: Asset): boolean {
  const card = findCard(catalog, asset);
  return card ? mayKnowCard(discovered, card) : findOpenable(catalog, asset) !== undefined;
}

/** A collection that has only secret cards is hidden until the viewer discovers one of them. */
export const mayKnowGroup = (discovered: Discovered, group: Group): boolean =>
  group.cards.some((card) => mayKnowCard(discovered, card));
