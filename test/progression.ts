import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { liveCatalog } from "@/lib/content/config/versions";
import { pendingDeliveries } from "@/lib/core/deliveries/queue";
import { operations } from "@/lib/core/ledger/tables";
import { requirePlayer } from "@/lib/core/players/queries";
import { openPacks } from "@/lib/features/packs/open-packs";
import { statsOf } from "@/lib/features/profiles/stats";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { createWorld } from "./world";

export const BEDROCK = "00000000-0000-0000-0009-01f64f65c7c3";

export const dust = (amount) => ({ commands: [`tcg givedust %player% ${amount}`] });

export const cardsOf = (group, ...ids) => Object.fromEntries(ids.map((id) => [id, { group }]));

/**
 * Each reward pays a different power of ten in dust, so each digit of a balance counts the payments
 * of one reward.
 */
export const REWARDS = {
  milestones: { 25: dust(1), 50: dust(10), 75: dust(100) },
  holo: { chance: 0, completion: dust(10_000) },
  binder_completion: dust(100_000),
  dust: { holo_pack_chance: 0 },
};

/**
 * The files of a config with one collection of four common cards. `config` is merged over
 * `REWARDS`.
 */
export function farm({ config = {}, ...files } = {}) {
  const all = {
    config: { ...REWARDS, ...config },
    groups: { farm: { name: "Farm", completion: dust(1000) } },
    cards: cardsOf("farm", "pig", "cow", "hen", "ram"),
    boosters: { box: { cards: 2 } },
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([name, content]) => [name, JSON.stringify(content, null, 2)]),
  );
}

export const createFarm = (files, engine) => createWorld({ files: farm(files), engine });

export async function give(world, player, ...assets) {
  for (const asset of assets) {
    await grantAsset(world, world.asServer(), player, { asset, amount: 1 });
  }
}

export async function open(world, player, asset, count = 1) {
  await grantAsset(world, world.asServer(), player, { asset, amount: count });
  return openPacks(world, world.asPlayer(player), player, { asset, count });
}

export const killOf = (uuid, more) => ({
  id: randomUUID(),
  type: "kill",
  player: { uuid, name: "Hunter" },
  entity: "PIG",
  environment: "NORMAL",
  direct: true,
  ...more,
});

export const send = (world, ...events) => recordEvents(world, world.server, { events });

export const dustOf = async (world, player) => (await world.vault(player)).dust ?? 0;

/** The rewards that the ledger paid, such as "milestone farm 25", sorted. */
export async function paidTo(world, player) {
  const rows = await world.db
    .select()
    .from(operations)
    .where(and(eq(operations.player, player), eq(operations.kind, "reward")));
  return rows
    .map(({ detail }) => `${detail.reward} ${detail.subject} ${detail.level}`.trim())
    .sort();
}

/** The player's pending deliveries, such as "command give Alice diamond". */
export async function queuedFor(world, player) {
  const rows = await pendingDeliveries(world.db, await requirePlayer(world.db, player));
  return rows.map(({ kind, text }) => `${kind} ${text}`);
}

export const figuresOf = async (world, player, viewer) =>
  statsOf(world.db, await liveCatalog(world.db), await requirePlayer(world.db, player), viewer);
