import { randomUUID } from "node:crypto";
import { findServer, keyHashOf } from "@/lib/core/auth/server-keys";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { addServer } from "@/lib/link/servers/manage";
import { depositGoods } from "@/lib/modules/goods/custody/deposit";
import { claimGoodsDeliveries } from "@/lib/modules/goods/custody/hand-over";
import { reportGoodsDeposits } from "@/lib/modules/goods/custody/report-deposits";
import { setServerGroup } from "@/lib/modules/goods/custody/set-group";
import { plainStack } from "@/lib/modules/goods/stack";
import { OPERATOR } from "@/lib/platform/base/actor";
import { turnOn } from "./modules";
import { createWorld } from "./world";

/** Minecraft 1.21.4. */
export const DATA_VERSION = 4189;

const NO_SIGNALS = { subscribe: () => () => {} };

/** What the routes take. `item` is a material, or the bytes of a stack, which have their own count. */
export async function offerOf(item, count = 1, dataVersion = DATA_VERSION) {
  const bytes = typeof item === "string" ? (await plainStack(item, count)).bytes : item;
  return { nbt: Buffer.from(bytes).toString("base64"), dataVersion };
}

/** A world with the goods module on. `goods` is the text of goods.yml. */
export async function createGoodsWorld({ goods, ...options } = {}) {
  const world = await createWorld(options);
  await turnOn(world, "goods");
  if (goods !== undefined) await world.publish({ "goods.yml": goods });
  const callerOf = (actor) => ({ actor, idempotencyKey: randomUUID() });

  return Object.assign(world, {
    /** Deposits a stack, as in `give(ann, "wheat", 64)`, and returns its asset. */
    async give(player, item, count = 1, { dataVersion, server = world.server, mark } = {}) {
      const offer = { ...(await offerOf(item, count, dataVersion)), mark };
      return (await depositGoods(world, callerOf(server), player, offer)).asset;
    },

    /** A second server, as an actor. */
    async addServer(name, group) {
      const { id, key } = await addServer(world, OPERATOR, name);
      if (group) await setServerGroup(world, callerOf(OPERATOR), { id, group });
      return findServer(world.db, key);
    },

    /** Reports one stack as already taken, and returns the site's answer for it. */
    async reportTaken(uuid, offer, more = {}) {
      const deposits = [{ id: randomUUID(), player: { uuid, name: "Taken" }, ...offer, ...more }];
      return (await reportGoodsDeposits(world, world.server, { deposits })).deposits[0];
    },

    /** Takes the goods that wait for a player, as a server would. */
    async takeGoods(player, { server = world.server, ...request } = {}) {
      const input = { players: [player], dataVersion: DATA_VERSION, ...request };
      const call = { keyHash: await keyHashOf(world.db, server.id) };
      const site = { ...world, live: NO_SIGNALS };
      return (await claimGoodsDeliveries(site, server, input, call)).deliveries;
    },

    /** Takes them, and reports the same outcome for each. */
    async deliverGoods(player, outcome = { result: "done" }, options = {}) {
      const taken = await world.takeGoods(player, options);
      const outcomes = taken.map(({ claim }) => ({ claim, ...outcome }));
      await acknowledgeDeliveries(world, options.server ?? world.server, { outcomes });
      return taken;
    },
  });
}
