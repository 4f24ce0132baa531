import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODULES } from "@/bridge";
import { localFiles } from "@/bridge/files";
import { until } from "@/test/bridge";
import { check, helpedBy } from "@/test/bridge-check";
import { createGoodsLink } from "@/test/goods-link";
import { createGame } from "@/test/simulator";
import { openWorld } from "../world/world";
import { recordTrial, standingOfTrial } from "./record";

const WHEAT = '{id:"minecraft:wheat",count:64}';
const ALL = ["goods_barrel", "goods_items", "goods_player", "goods_allowed"];

const checkOn = (game, flags) => check(game, { modules: MODULES, player: false, ...flags });
const trial = (game, flags) => checkOn(game, { module: ["goods"], ...flags });
const helped = (player) => ({ player: undefined, onNote: helpedBy(player) });

function hasPassed({ dir }) {
  const file = `${dir}/classeur/modules/goods-trial.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).hasPassed : undefined;
}

/** Everything that a trial could leave in the world. */
async function leftovers(game, player) {
  const stored = ["ledger", "desk"].map((name) => `data get storage classeur_goods_trial:${name}`);
  const asked = [...stored, "forceload query", `tag ${player.name} list`];
  return {
    replies: await Promise.all(asked.map((command) => game.run(command))),
    parcels: readdirSync(game.dir, { recursive: true }).filter((name) => name.endsWith(".nbt")),
    items: game.census(),
  };
}

test.each([
  ["vanilla", "1.20.5"],
  ["paper", "26.3"],
])("%s %s passes with a volunteer, and is left as it was", async (flavour, version) => {
  const game = await createGame({ flavour, version });
  const ann = game.join("Ann");
  ann.obtainStack(WHEAT, 5);
  const before = await leftovers(game, ann);
  const { failed, skipped, detailOf } = await trial(game, helped(ann));
  expect(failed.map(detailOf)).toEqual([]);
  expect(skipped.filter((id) => ALL.includes(id))).toEqual([]);
  expect([hasPassed(game), game.saveCount]).toEqual([true, 2]);
  expect(await leftovers(game, ann)).toEqual(before);
  expect(await game.run("execute if block 29999992 250 7340056 barrel")).not.toContain("passed");
});

test.each([
  [{ stripsPluginData: true }, "or removes their custom data."],
  [{ manglesText: true }, "emoji and quotes came back with a change in minecraft:custom_name"],
  [{ clampsCount: 63 }, "wheat came back with a count of 63, not 64."],
  [{ dropsItem: "minecraft:written_book" }, "The written book was lost."],
  [
    { dropsItem: "minecraft:apple" },
    "bundles came back with a change in minecraft:bundle_contents",
  ],
])("a server with the quirk %j fails", async (quirks, sentence) => {
  const game = await createGame({ quirks });
  const { status, failed, detailOf } = await trial(game);
  expect([status, failed, hasPassed(game)]).toEqual([1, ["goods_items"], false]);
  expect(detailOf("goods_items")).toContain(sentence);
});

test("a game that cannot run a move fails, even without a volunteer", async () => {
  const game = await createGame();
  const unparsed = { reply: () => "Failed to instantiate function classeur_goods:take" };
  game.faults.always((command) => (command.includes(":take ") ? unparsed : undefined));
  const { failed, detailOf } = await trial(game);
  expect([failed, hasPassed(game)]).toEqual([["goods_items"], false]);
  expect(detailOf("goods_items")).toContain("cannot run the function classeur_goods:take");
});

test("a save that does not reach the disk is no pass", async () => {
  const game = await createGame();
  game.failSaves(1, "silent");
  const { failed, detailOf } = await trial(game);
  expect([failed, hasPassed(game)]).toEqual([["goods_items"], undefined]);
  expect(detailOf("goods_items")).toContain("did not reach");
});

test.each([
  ["swaps in an item of their own", '{id:"minecraft:diamond",count:3}', "skipped", true],
  ["has the item altered by a plugin", '{id:"minecraft:snowball",count:16}', "failed", false],
])("from a volunteer who %s, nothing is taken", async (_, stack, result, isAllowed) => {
  const game = await createGame();
  const ann = game.join("Ann");
  const swap = () => (ann.discard(0), ann.obtainStack(stack, 0));
  game.faults.once({ after: swap }, / as .*:hand_over/);
  const { checks } = await trial(game, helped(ann));
  expect(checks).toContainEqual(expect.objectContaining({ id: "goods_player", result }));
  expect([ann.stackIn(0).text, hasPassed(game)]).toEqual([game.stackOf(stack).text, isAllowed]);
});

test("an interrupted trial records nothing, and leaves nothing", async () => {
  const game = await createGame();
  const ann = game.join("Ann");
  const before = await leftovers(game, ann);
  const interruption = new AbortController();
  game.faults.once({ after: () => interruption.abort() }, /trial\.n3/);
  const { status } = await trial(game, { interrupted: interruption.signal });
  expect([status, hasPassed(game)]).toEqual([130, undefined]);
  expect(await leftovers(game, ann)).toEqual(before);
});

test("the trial runs only when asked for, and only with the server's files", async () => {
  const game = await createGame();
  expect((await checkOn(game)).detailOf("goods")).toContain("add --module goods");
  const { host: rconHost, port, password } = game.rcon;
  const rconAlone = { serverDir: undefined, rconHost, rconPort: `${port}` };
  const { detailOf } = await trial(game, {
    ...rconAlone,
    env: { CLASSEUR_RCON_PASSWORD: password },
  });
  expect(detailOf("goods_allowed")).toContain("unavailable without the server's files");
  expect(game.received.join()).not.toContain("classeur_goods");
  await expect(checkOn(game, { module: ["good"] })).rejects.toThrow("--module takes goods");
});

test(
  "a running bridge follows each verdict, and credits no test item",
  { tags: "slow" },
  async () => {
    const link = await createGoodsLink({ isTried: false, game: { version: "1.21.4" } });
    const { game, world } = link;
    const ann = await link.join("Ann");
    ann.obtainStack(WHEAT, 5);
    ann.hold(5);
    await link.ready("unchecked");
    expect(await link.deposit(ann)).toBe("unchecked");

    // No flag is needed, since the bridge has saved that the module is on.
    expect((await checkOn(game)).failed).toEqual([]);
    await link.ready();
    const [again, news] = await Promise.all([checkOn(game, helped(ann)), link.deposit(ann)]);
    expect([again.failed, again.skipped.includes("goods_player"), news]).toEqual([
      [],
      false,
      "taken",
    ]);
    await link.settled();
    expect(await world.vault(ann.uuid)).toEqual({ "goods:wheat": 64 });

    const stateAfter = (state) =>
      until(async () =>
        expect(await link.status()).toMatchObject({ state, dataVersion: game.dataVersion }),
      );
    await game.restart({ version: "1.21.5" });
    await stateAfter("ready");
    game.quirks.manglesText = true;
    await game.restart({ version: "26.3" });
    await stateAfter("check_failed");
  },
);

test("a pass holds for one world, and lapses with its version or its software", async () => {
  const [game, other] = [await createGame(), await createGame()];
  const worldOf = ({ dir }, isPaper = false) =>
    openWorld({ dialect: { isPaper } }, localFiles(dir));
  const state = localFiles(game.dir);
  await recordTrial(state, await worldOf(game), true);
  const upgraded = { ...(await worldOf(game)), dataVersion: game.dataVersion + 1 };
  const worlds = [await worldOf(game), await worldOf(other), await worldOf(game, true), upgraded];
  const standings = await Promise.all(worlds.map((world) => standingOfTrial(state, world)));
  expect(standings).toEqual(["passed", "untried", "lapsed", "lapsed"]);
});
