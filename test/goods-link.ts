import { existsSync, readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { localFiles } from "@/bridge/files";
import { goods } from "@/bridge/modules/goods";
import { depositHeld } from "@/bridge/modules/goods/deposit";
import { whyUnavailable } from "@/bridge/modules/goods/session";
import * as talk from "@/bridge/modules/goods/talk/news";
import { recordTrial } from "@/bridge/modules/goods/trial/record";
import { openWorld } from "@/bridge/modules/goods/world/world";
import { claimGoods } from "@/lib/modules/goods/custody/claim";
import { goodsDeposits, goodsServers } from "@/lib/modules/goods/tables";
import { createLink, until } from "./bridge";
import { turnOn } from "./modules";

const JOURNAL = "classeur/modules/goods.json";

/**
 * A site with goods on, a simulated server that has passed the trial, and their bridge. What players
 * would be told is collected in `news`, and reaches the game only if `isChatty`.
 */
export async function createGoodsLink(setting = {}) {
  const { goods: settings = "", isTried = true, isChatty = false, ...options } = setting;
  const link = await createLink({ ...options, started: false });
  const { world, game } = link;
  await turnOn(world, "goods");
  await world.publish({ "goods.yml": `save_seconds: 1\n${settings}` });
  const files = options.bridge?.files ?? localFiles(game.dir);
  const runs = vi.spyOn(goods, "run");
  const news = [];
  const { tellNews } = talk;
  vi.spyOn(talk, "tellNews").mockImplementation(async (bridge, uuid, one) => {
    news.push({ uuid, ...one });
    if (isChatty) await tellNews(bridge, uuid, one);
  });
  const running = () => runs.mock.lastCall[0];

  Object.assign(link, {
    news,
    running,
    journalFile: `${game.dir}/${JOURNAL}`,
    moves: () =>
      existsSync(link.journalFile) ? JSON.parse(readFileSync(link.journalFile, "utf8")).moves : [],
    /** Records an outcome of `bridge check`, without running it. */
    async passTrial(hasPassed = true) {
      const dialect = { isPaper: options.game?.flavour === "paper" };
      await recordTrial(files, await openWorld({ dialect }, localFiles(game.dir)), hasPassed);
    },
    /** Waits until goods can move, or cannot for this reason. */
    ready: (why) =>
      until(() => {
        expect(running().game?.rcon.isOpen).toBe(true);
        expect(whyUnavailable(running())).toBe(why);
      }),
    status: async () => (await world.db.select().from(goodsServers))[0],
    /** Deposits the stack in hand, and returns the last thing that the player was told. */
    async deposit({ uuid }, sale) {
      await until(() => expect(running().online.has(uuid)).toBe(true));
      const before = news.length;
      await depositHeld(running(), running().game, uuid, sale);
      return news.slice(before).findLast((one) => one.uuid === uuid && one.kind !== "credited")
        ?.kind;
    },
    claim: ({ uuid }, asset, amount) =>
      claimGoods(world, world.asPlayer(uuid), uuid, { asset, amount }),
    /** Waits until the journal has no move left. */
    settled: () => until(() => expect(link.moves()).toEqual([])),
    deposits: async () => (await world.db.select().from(goodsDeposits)).map(({ state }) => state),
  });
  if (isTried) await link.passTrial();
  await link.start();
  if (isTried) await link.ready();
  return link;
}
