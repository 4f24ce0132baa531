import { eq } from "drizzle-orm";
import { findServer } from "@/lib/core/auth/server-keys";
import { jobTurn } from "@/lib/core/ledger/command";
import { addServer } from "@/lib/link/servers/manage";
import * as commands from "@/lib/modules/skyblock/islands/commands";
import { findIsland } from "@/lib/modules/skyblock/islands/queries";
import { reportWork } from "@/lib/modules/skyblock/link/reports";
import { readState } from "@/lib/modules/skyblock/link/state";
import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { payRewards } from "@/lib/modules/skyblock/rewards/pay";
import { markChanged } from "@/lib/modules/skyblock/store/changes";
import { islands } from "@/lib/modules/skyblock/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { turnOn } from "./modules";
import { createWorld } from "./world";

/** Adds SkyBlock's helpers to a world in which the module is on. */
export const withSkyHelpers = (world) =>
  Object.assign(world, {
    /** Runs a player's command. Those of islands can be named: `act(ann, "goHome")`. */
    act: (player, command, input = {}) =>
      (commands[command] ?? command)(world, world.asPlayer(player), player, input),

    /** What the host reports, and what it reads. */
    report: (...reports) => reportWork(world, world.server, { reports }),
    state: (since) => readState(world, world.server.id, since),

    island: (id) => findIsland(world.db, id),

    /** Registers a player who has chosen a faction, and returns their UUID. */
    async enlist(name, faction = "azure") {
      const player = await world.join(name);
      await world.act(player, "chooseFaction", { faction });
      return player;
    },

    /** A new player with a ready island. `columns` are then set on its row, as in `{ level: 15 }`. */
    async found(name, faction = "azure", columns = undefined) {
      const player = await world.enlist(name, faction);
      const { island, trip } = await world.act(player, "createIsland");
      await world.report(
        { type: "built", island, realm: "sky" },
        { type: "trip", trip, result: "done" },
      );
      if (columns) await world.setIsland(island, columns);
      return { player, island };
    },

    /** A new player who has joined the island of `owner`. */
    async recruit(owner, name, role = "MEMBER") {
      const player = await world.join(name);
      const { island } = await world.act(owner, "invitePlayer", { player });
      const { faction } = await world.island(island);
      await world.act(player, "acceptInvitation", { island, faction });
      await world.act(owner, "setRole", { player, role });
      return player;
    },

    setIsland: (id, columns) =>
      world.db.transaction(async (tx) => {
        await tx.update(islands).set(columns).where(eq(islands.id, id));
        await markChanged(tx, { islands: [id] });
      }),

    /** A second server, as an actor. */
    addServer: async (name) => findServer(world.db, (await addServer(world, OPERATOR, name)).key),
  });

/** A world with SkyBlock on, which `world.server` hosts. `skyblock` is the text of skyblock.yml. */
export async function createSkyWorld({ skyblock, isHosted = true, ...options } = {}) {
  const world = await createWorld(options);
  await turnOn(world, "skyblock");
  if (skyblock !== undefined) await world.publish({ "skyblock.yml": skyblock });
  if (isHosted) await recordStatus(world, world.server, { readiness: "ready" });
  return withSkyHelpers(world);
}

/** Pays a reward, by default as a quest would. */
export const giveReward = (world, player, reward, why = { kind: "sky_quest" }) =>
  jobTurn(world, (turn) => payRewards(turn, [{ player, reward, ...why }]));
