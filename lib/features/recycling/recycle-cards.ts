import { recyclingRequest } from "@/lib/contracts/protocol/vault";
import { playerCommand } from "@/lib/core/ledger/command";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { lockDealers } from "@/lib/core/players/lock-players";
import { settle } from "@/lib/core/progression/settle";
import type { Asset } from "@/lib/platform/base/asset";
import { MAX_STACK } from "@/lib/platform/base/limits";
import { sum } from "@/lib/platform/base/lists";
import { rollPercent } from "@/lib/platform/base/random";
import { Refusal } from "@/lib/platform/base/refusal";
import { salvageOf } from "./rules";
import { yieldOf } from "./yield";

export const recycleCards = playerCommand({
  name: "recycling",
  input: recyclingRequest,
  async run(turn, { cards, minDust = 0, minPacks = 0 }) {
    const { catalog, actor, player } = turn;
    if (sum(cards.map((stack) => stack.amount)) > MAX_STACK) {
      throw new Refusal("invalid_input", `cards: at most ${MAX_STACK} copies at a time`);
    }
    await lockDealers(turn.tx, player);
    const salvaged = cards.map(({ asset, amount }) => {
      const salvage = salvageOf(catalog, asset);
      if (!salvage) throw new Refusal("not_a_card", `"${asset}" is not a card of the catalog.`);
      return { ...salvage, amount };
    });
    const { dust, averagePacks } = yieldOf(salvaged);
    if (dust < minDust || averagePacks < minPacks) {
      const now = `These now give ${dust} dust and ${averagePacks} packs on average.`;
      throw new Refusal("terms_changed", now);
    }
    const won = new Map<Asset, number>();
    for (const { pack, packPercent, amount } of salvaged) {
      for (let copy = 0; copy < amount; copy++) {
        if (pack && rollPercent(turn.random, packPercent)) won.set(pack, (won.get(pack) ?? 0) + 1);
      }
    }
    const packs = [...won].map(([asset, amount]) => ({ asset, amount }));
    const gains = [{ asset: "dust" as const, amount: dust }, ...packs];
    const moves = [
      ...cards.map((stack) => ({ from: vaultOf(player), to: source("recycling"), ...stack })),
      ...gains.map((stack) => ({ from: source("recycling"), to: vaultOf(player), ...stack })),
    ];
    await settle(turn, [{ kind: "recycling", actor, player, moves }]);
    return { dust, packs };
  },
});
