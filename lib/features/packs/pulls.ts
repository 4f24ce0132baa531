import { createHmac, timingSafeEqual } from "node:crypto";
import { findCard, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { loadOperations } from "@/lib/core/ledger/read-operations";
import { findPlayer, type Player } from "@/lib/core/players/queries";
import {
  isOpenToOthers,
  mayKnowCard,
  mayKnowOf,
  maySeeProfile,
  NOTHING_DISCOVERED,
  type Onlooker,
} from "@/lib/core/players/visibility";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { prestigeOf } from "./prestige";

// A pull is one opening, as its player shares it. It is read from the ledger, where an opening is
// never reversed.

const CODE = /^(\d{1,15})-([\da-f]{16})$/;

function signatureOf(secret: string, operation: number, player: string): string {
  const hmac = createHmac("sha256", secret).update(`pull ${operation} ${player}`);
  return hmac.digest("hex").slice(0, 16);
}

/** The end of a pull's address. It is signed, so that nobody can browse openings by counting. */
export const pullCode = (secret: string, operation: number, player: string): string =>
  `${operation}-${signatureOf(secret, operation, player)}`;

export interface Pull {
  player: Player;
  at: Date;
  opened: { asset: Asset; amount: number };
  /** The best find comes first. */
  cards: [Find, ...Find[]];
}

export interface Find {
  asset: Asset;
  card: Card;
  holo: boolean;
  amount: number;
}

interface Reader {
  onlooker: Onlooker;
  discovered: { has(asset: Asset): boolean };
}

async function findOpening(db: Db, secret: string, code: string) {
  const [, id, signature] = CODE.exec(code) ?? [];
  if (!signature) return undefined;
  const operation = (await loadOperations(db, [Number(id)])).get(Number(id));
  if (operation?.kind !== "opening") return undefined;
  const expected = signatureOf(secret, operation.id, operation.player);
  return timingSafeEqual(Buffer.from(expected), Buffer.from(signature)) ? operation : undefined;
}

/**
 * A pull as one reader may see it, without the secret cards that they have not found. Undefined if
 * the code is wrong, if the reader may not see the player's binder, or if no card is left to show.
 */
export async function findPull(
  { db, catalog, secret }: { db: Db; catalog: Catalog; secret: string },
  code: string,
  { onlooker, discovered }: Reader,
): Promise<Pull | undefined> {
  const opening = await findOpening(db, secret, code);
  const player = opening && (await findPlayer(db, opening.player));
  if (!opening || !player || !maySeeProfile(catalog, onlooker, player)) return undefined;
  const moved = opening.entries.filter(({ place }) => place === "vault");
  const spent = moved.find(({ amount }) => amount < 0);
  const [best, ...others] = moved
    .flatMap(({ asset, amount }): Find[] => {
      const card = findCard(catalog, asset);
      const holo = splitCard(asset)?.holo === true;
      return card && mayKnowCard(discovered, card) ? [{ asset, card, holo, amount }] : [];
    })
    .sort((a, b) => prestigeOfFind(b) - prestigeOfFind(a));
  if (!spent || !best) return undefined;
  const opened = { asset: spent.asset, amount: -spent.amount };
  return { player, at: opening.createdAt, opened, cards: [best, ...others] };
}

const prestigeOfFind = ({ card, holo }: Find) => prestigeOf({ rarity: card.rarity, holo });

/** A pull is worth sharing if a visitor may see its player's binder, and at least one of its cards. */
export const isShareable = (catalog: Catalog, player: Player, cards: readonly { asset: Asset }[]) =>
  isOpenToOthers(player) &&
  cards.some(({ asset }) => mayKnowOf(catalog, NOTHING_DISCOVERED, asset));
