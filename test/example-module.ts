import { sql } from "drizzle-orm";
import { z } from "zod";
import { assetField, Refusal } from "@/module-kit/shared";
import {
  gameEvent,
  lockDealers,
  notify,
  playerCommandOf,
  refreshTopic,
  registerAssets,
  release,
  setAside,
  settle,
  source,
  vaultOf,
} from "@/module-kit/site";

// A module that uses the parts of the module API that the shipped modules do not.
// Players dig up gems, which they may trade, and earn a badge for each kill, which they may not.
// They can pawn a gem, which keeps it in escrow.

export const PAWNS_TABLE = sql`
  create table pawns (id serial primary key, player uuid not null, asset text not null)`;

const messagesWith = (name) => ({
  mining: { module: { name, summary: "Gems." } },
  failure: { mining_not_a_gem: "Only a gem can be pawned." },
  log: { kinds: { dig: "Dig", pawn: "Pawn" } },
  inbox: { kinds: { gem_found: "You found a gem." } },
  staff: { reversal: { holds: { pawn: "A pawn of" } } },
});

async function give(turn, kind, player, asset) {
  await registerAssets(turn.tx, [asset]);
  const moves = [{ from: source("rewards"), to: vaultOf(player), asset, amount: 1 }];
  await settle(turn, [{ kind, actor: turn.actor, player, moves }]);
}

export const pawn = playerCommandOf("mining", {
  name: "pawn",
  input: z.object({ asset: assetField }),
  async run(turn, { asset }) {
    const { tx, player } = turn;
    if (!asset.startsWith("gem:")) throw new Refusal("mining_not_a_gem", "This is not a gem.");
    await lockDealers(tx, player);
    await setAside(turn, "pawn", { player, asset, amount: 1 });
    await tx.execute(sql`insert into pawns (player, asset) values (${player}, ${asset})`);
    return {};
  },
});

const pawnHolds = {
  name: "pawn",
  open: sql`select pawns.id, player, assets.id, 1, true from pawns join assets on name = asset`,
  async recall(turn, id) {
    const ended = await turn.tx.execute(sql`delete from pawns where id = ${id} returning *`);
    for (const { player, asset } of ended.rows ?? ended)
      await release(turn, { player, asset, amount: 1 });
  },
};

const dig = gameEvent("dig", { gem: z.enum(["ruby", "opal"]) }, async (turn, digs) => {
  for (const { player, gem } of digs) {
    const asset = `gem:${gem}`;
    await give(turn, "dig", player.uuid, asset);
    await notify(turn, [{ player: player.uuid, kind: "gem_found", asset, amount: 1 }]);
    await refreshTopic(turn.tx, `mining/vein/${gem}`);
  }
});

export const mining = {
  id: "mining",
  messages: { en: messagesWith("Mining"), fr: messagesWith("Mine") },
  refusals: { mining_not_a_gem: 422 },
  operationKinds: {
    dig: { isExchange: true, isReversible: true },
    pawn: { isExchange: false, isReversible: false },
  },
  noticeKinds: { gem_found: { page: "/mining" } },
  assetKinds: { gem: { isTradable: true }, badge: { isTradable: false } },
  topics: ["vein"],
  holds: [pawnHolds],
  gameEvents: [dig],
  async onKills(turn, kills) {
    for (const { player } of kills) await give(turn, "reward", player.uuid, "badge:hunter");
  },
};
