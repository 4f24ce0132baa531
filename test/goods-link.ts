import { existsSync, readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { localFiles } from "@/bridge/files";
import { goods } from "@/bridge/modules/goods";
import { depositHeld } from "@/bridge/modules/goods/deposit";
import { whyUnavailable } from "@/bridge/modules/goods/session";
import * as saving from "@/bridge/modules/goods/shared-save";
import * as talk from "@/bridge/modules/goods/talk/news";
import { recordTrial } from "@/bridge/modules/goods/trial/record";
import { openWorld } from "@/bridge/modules/goods/world/world";
import { claimGoods } from "@/lib/modules/goods/custody/claim";
import { depositGoods } from "@/lib/modules/goods/custody/deposit";
import { goodsDeposits, goodsServers } from "@/lib/modules/goods/tables";
import { createLink, until } from "./bridge";
import { turnOn } from "./modules";

export const WHEAT = '{id:"minecraft:wheat",count:64}';

export const textsOn = (player) => player.stacks.map(({ text }) => text).sort();

const JOURNAL = "classeur/modules/goods.json";

/**
 * A site with goods on, a simulated server that has passed the trial, and their bridge. What players
 * would be told is collected in `news`, and reaches the game only if `isChatty`.
 */
export async function createGoodsLink(setting = {}) {
  const { goods: settings = "", isTried = true, isChatty = false, ...rest } = setting;
  const { saveSeconds = 1, started = true, stateDir, ...options } = rest;
  if (stateDir) options.bridge = { ...options.bridge, stateDir, files: localFiles(stateDir) };
  const link = await createLink({ ...options, started: false });
  const { world, game } = link;
  await turnOn(world, "goods");
  await world.publish({ "goods.yml": `save_seconds: ${saveSeconds}\n${settings}` });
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
    journalFile: `${stateDir ?? game.dir}/${JOURNAL}`,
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
    /** Waits until the site knows goods to be in this state on the server. */
    shows: (state) => until(async () => expect(await link.status()).toMatchObject({ state })),
    /** Puts a stack straight in a player's vault, and returns its asset. */
    async stock({ uuid }, stack) {
      const offer = {
        nbt: game.stackOf(stack).nbt.toString("base64"),
        dataVersion: game.dataVersion,
      };
      return (await depositGoods(world, world.asServer(), uuid, offer)).asset;
    },
    /** Keeps the bridge from saving the world, until the function returned is called. */
    holdSaves() {
      const holding = vi.spyOn(saving, "msUntilSave").mockReturnValue(60_000);
      return () => holding.mockRestore();
    },
    /** Waits until the world holds no copy or receipt of a past move. */
    isTidy: ({ name }) =>
      until(async () => {
        const places = ["classeur_goods:ledger", "classeur_goods_0:desk", "classeur_goods_1:desk"];
        for (const place of places)
          expect(await game.run(`data get storage ${place}`)).not.toContain("stack");
        expect(await game.run(`data get entity ${name} Tags`)).toContain("Found no elements");
        expect(game.census().containers.size).toBe(0);
      }),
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
    /** The states of the deposits that the bridge has reported, for one player or all. */
    deposits: async ({ uuid } = {}) =>
      (await world.db.select().from(goodsDeposits))
        .filter(
          ({ player, claimant }) => claimant.startsWith("bridge") && (!uuid || player === uuid),
        )
        .map(({ state }) => state),
  });
  if (isTried) await link.passTrial();
  if (started) await link.start();
  if (started && isTried) await link.ready();
  return link;
}
