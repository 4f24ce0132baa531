// @module-tag slow
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { until } from "@/test/bridge";
import { createGoodsLink, textsOn, WHEAT } from "@/test/goods-link";
import { depositHeld } from "./deposit";

const CARROTS = '{id:"minecraft:carrot",count:7}';
const TOKEN = '{id:"minecraft:paper",count:2,components:{"minecraft:custom_data":{owner:"Zoé"}}}';

test("a deposit whose slot the server refills at once is not lost", async () => {
  const link = await createGoodsLink({ game: { quirks: { refillsSlots: true } } });
  const ann = await link.join("Ann");
  for (const stack of [WHEAT, WHEAT]) ann.obtainStack(stack);
  expect([await link.deposit(ann), ann.stacks.length]).toEqual(["taken", 1]);
  await link.settled();
  expect([await link.deposits(ann), link.news.at(-1).kind]).toEqual([["uncertain"], "held"]);
});

test("a claim that the server takes out of its slot at once is not given again", async () => {
  const link = await createGoodsLink({ game: { quirks: { absorbsItem: "minecraft:wheat" } } });
  const ann = await link.join("Ann");
  // She leaves before the bridge can see her receipt.
  link.game.faults.once({ after: () => ann.quit() }, /:hand_over /);
  await link.claim(ann, await link.stock(ann, WHEAT), 64);
  await link.reaches(ann, "uncertain unconfirmed");
});

test("an item that the game cannot load goes back, and holds up no other", async () => {
  const link = await createGoodsLink();
  const ann = await link.join("Ann");
  const [carrots, wheat] = [await link.stock(ann, CARROTS), await link.stock(ann, WHEAT)];
  link.game.faults.always((command) =>
    /:unpack .*count:7/.test(command) ? { reply: () => "Function returned 0" } : undefined,
  );
  await link.claim(ann, carrots, 7);
  await link.claim(ann, wheat, 64);
  await link.reaches(ann, "failed refused", "done");
  expect(link.news.map(({ kind }) => kind)).toContain("undeliverable");
});

test("a claim still arrives after an operator has removed the objective", async () => {
  const link = await createGoodsLink();
  const ann = await link.join("Ann");
  await link.game.run("scoreboard objectives remove classeur.goods");
  await link.claim(ann, await link.stock(ann, WHEAT), 64);
  await link.reaches(ann, "done");
});

test("a sale is approved for the stack's true bytes, and never for a guess", async () => {
  const link = await createGoodsLink();
  const ann = await link.join("Ann");
  ann.holdStack(TOKEN);
  link.game.faults.once({ reply: (text) => text.replace("é", "?") }, /^data get storage .*desk/);
  const approved = [];
  const bridge = link.running();
  await depositHeld(bridge, bridge.game, ann.uuid, undefined, async (one) => approved.push(one));
  await link.settled();
  expect(approved.map(({ asset }) => asset)).toEqual(Object.keys(await link.world.vault(ann.uuid)));
});

test("a claim that a lost journal forgot is not repeated for a player who is just leaving", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const ann = await link.join("Ann");
  const resume = link.holdSaves();
  await link.claim(ann, await link.stock(ann, WHEAT), 64);
  await until(() => expect(link.news.at(-1)).toMatchObject({ kind: "received" }));
  await link.kill();
  rmSync(link.journalFile);
  game.faults.once({ before: () => ann.quit() }, /@a\[tag=classeur\.goods/);
  await link.start();
  resume();
  await link.reaches(ann, "done");
  expect(textsOn(game.join("Ann"))).toHaveLength(1);
});
