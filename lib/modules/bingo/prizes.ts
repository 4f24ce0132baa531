import type { Asset } from "@/lib/base/asset";
import { isRefusal, Refusal, type RefusalCode } from "@/lib/base/refusal";
import { localDay } from "@/lib/base/time";
import {
  findCard,
  findOpenable,
  requireAsset,
  type Card,
  type Catalog,
} from "@/lib/catalog/catalog";
import { chanceOfAny } from "@/lib/catalog/odds";
import { isOnSale } from "@/lib/catalog/sale-window";
import { requireCurrentIds } from "@/lib/config/versions";
import { pluginInCharge } from "@/lib/db/site-mode";
import { notify } from "@/lib/inbox/notify";
import type { Turn } from "@/lib/ledger/command";
import { source, vaultOf, type Operation } from "@/lib/ledger/rules";
import { lockPlayers } from "@/lib/players/lock-players";
import { settle } from "@/lib/progression/settle";
import { teamsPlaced } from "./rules";
import { append, playing, type Match, type NewEntry } from "./store";

/** An event's cards come only from its boosters, and those only in season. */
export function isEventOnly(catalog: Catalog, asset: Asset, now: Date): boolean {
  const isEvent = (card: Card) => catalog.groups.get(card.group)?.event === true;
  const [card, openable] = [findCard(catalog, asset), findOpenable(catalog, asset)];
  if (card) return isEvent(card);
  if (openable?.kind !== "booster" || chanceOfAny(openable.pool, isEvent) === 0) return false;
  return !isOnSale(openable.sale, localDay(now, catalog.settings.timezone));
}

export function requirePrize({ catalog, now }: Turn, asset: Asset, isMirror: boolean): void {
  if (isMirror) throw pluginInCharge();
  requireAsset(catalog, asset);
  if (isEventOnly(catalog, asset, now))
    throw new Refusal("bingo_event_prize", `"${asset}" would hand out an event's cards.`);
}

function objectionTo(...prize: Parameters<typeof requirePrize>): RefusalCode | undefined {
  try {
    return void requirePrize(...prize);
  } catch (error) {
    if (isRefusal(error)) return error.code;
    throw error;
  }
}

/** Each member of a placed team gets the whole prize, once. One that has become impossible is withheld. */
export async function payPrizes(turn: Turn, match: Match): Promise<void> {
  const { prizes } = match.setup;
  // Or a card that has just been renamed would pass for one that is gone.
  const { mirroring } = await requireCurrentIds(turn.tx, turn.catalog);
  const stackOf = (index = -1) => {
    const { assetId = 0, amount = 0 } = prizes[index] ?? {};
    return { asset: match.assets.get(assetId) ?? "dust", amount };
  };
  const due = prizes.flatMap(({ place }, prize) => {
    const refusal = objectionTo(turn, stackOf(prize).asset, mirroring);
    const kind = refusal ? "prize_withheld" : "prize_paid";
    return teamsPlaced(match.standings, place)
      .flatMap((team) => playing(match, team))
      .map(({ uuid: player, team }): NewEntry => {
        return { key: `prize ${prize} ${player}`, kind, player, team, detail: { prize, refusal } };
      });
  });
  const gifts = (await append(turn, match, due)).flatMap(({ kind, player, detail }) =>
    kind === "prize_paid" && player ? [{ player, ...stackOf(detail.prize) }] : [],
  );
  if (gifts.length === 0) return;
  await lockPlayers(turn.tx, [...new Set(gifts.map(({ player }) => player))]);
  const operations = gifts.map(({ player, ...stack }): Operation => {
    const moves = [{ from: source("rewards"), to: vaultOf(player), ...stack }];
    const detail = { reward: "bingo", subject: String(match.id) };
    return { kind: "reward", actor: turn.actor, player, moves, detail };
  });
  await settle(turn, operations);
  await notify(
    turn,
    gifts.map((gift) => ({ ...gift, kind: "granted" })),
  );
}
