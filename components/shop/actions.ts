"use server";

import { z } from "zod";
import { asPlayer } from "@/components/shell/run-command";
import { liveCatalog } from "@/lib/content/config/versions";
import { requireOwnPlayer } from "@/lib/core/auth/adapter/viewer";
import { vaultContents } from "@/lib/core/ledger/queries";
import { duplicatesIn } from "@/lib/features/recycling/duplicates";
import { recyclablesIn } from "@/lib/features/recycling/recyclables";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { buySet } from "@/lib/link/finish-set/buy-set";
import { attempt } from "@/lib/platform/base/attempt";
import { parseInput } from "@/lib/platform/base/parse-input";
import { currentSite } from "@/lib/platform/site/site";

export const buy = async (key: string, input: unknown) => asPlayer(buyFromShop, key, input);
export const finishSet = async (key: string, input: unknown) => asPlayer(buySet, key, input);
export const recycle = async (key: string, input: unknown) => asPlayer(recycleCards, key, input);

async function ownRecyclables() {
  const { uuid } = await requireOwnPlayer();
  const { db } = currentSite();
  return recyclablesIn(await liveCatalog(db), await vaultContents(db, uuid));
}

/** Those of `assets` that the player can recycle now. */
export const lookUpRecyclables = async (assets: unknown) =>
  attempt(async () => {
    const cards = await ownRecyclables();
    const asked = new Set(parseInput(z.array(z.string()), assets));
    return cards.filter(({ asset }) => asked.has(asset));
  });

/** The player's duplicates, each with the `amount` to recycle. */
export const lookUpDuplicates = async () =>
  attempt(async () => {
    const cards = await ownRecyclables();
    const spares = duplicatesIn(cards.map(({ asset, held }) => ({ asset, amount: held })));
    const amounts = new Map(spares.map(({ asset, amount }) => [asset, amount]));
    return cards.flatMap((card) => {
      const amount = amounts.get(card.asset);
      return amount ? [{ ...card, amount }] : [];
    });
  });
