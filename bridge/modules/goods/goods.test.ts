// @module-tag slow
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { difficultStacks } from "@/lib/modules/goods/stack";
import { countOn, until } from "@/test/bridge";
import { createGoodsLink, textsOn, WHEAT } from "@/test/goods-link";
import { turnOff, turnOn } from "@/test/modules";
import { startPanelSftp } from "@/test/panel-sftp";
import { temporaryFolder } from "@/test/throwaway-sshd";

const BARREL = "29999992 250 7340040";
const TOKEN =
  '{id:"minecraft:paper",count:2,components:{"minecraft:custom_data":{owner:"Zoé 🔥"}}}';
const BOX =
  '{id:"minecraft:shulker_box",count:1,components:{"minecraft:container":[{slot:0,item:{id:"minecraft:diamond",count:2}}]}}';
const TRIDENT = '{id:"minecraft:trident",count:1}';

const boxOfBooks = (pages) =>
  '{id:"minecraft:shulker_box",count:1,components:{"minecraft:container":[' +
  Array.from({ length: 9 }, (_, slot) => {
    const content = `{pages:[${Array(pages).fill(`{raw:"${"x".repeat(1000)}"}`)}]}`;
    return `{slot:${slot},item:{id:"minecraft:writable_book",count:1,components:{"minecraft:writable_book_content":${content}}}}`;
  }) +
  "]}}";

const isBlock = async (game, at, block) =>
  (await game.run(`execute if block ${at} ${block}`)).includes("passed");

async function goOutAndBack(link, stacks) {
  const { game, world } = link;
  const ann = await link.join("Ann");
  for (const stack of stacks) ann.obtainStack(stack);
  const before = textsOn(ann);
  for (const { slot } of ann.stacks) {
    ann.hold(slot);
    expect(await link.deposit(ann), ann.stackIn()?.text.slice(0, 200)).toBe("taken");
  }
  expect(ann.stacks).toEqual([]);
  await link.settled();
  for (const [asset, amount] of Object.entries(await world.vault(ann.uuid)))
    await link.claim(ann, asset, amount);
  await until(() => expect(ann.freeSlots).toHaveLength(36 - stacks.length));
  await link.settled();
  await link.reaches(ann, ...stacks.map(() => "done"));
  expect(textsOn(ann)).toEqual(before);
  await link.isQuiet();

  await link.isTidy(ann);
  const generated = readdirSync(`${game.dir}/world/generated`, { recursive: true });
  expect(generated.filter((name) => name.endsWith(".nbt"))).toEqual([]);
}

test.for([
  { version: "1.20.5", flavour: "paper", essentials: true },
  { version: "1.21.11", flavour: "fabric" },
  { version: "26.3" },
])("difficult stacks go out and come back unchanged on %o", async (game) => {
  const link = await createGoodsLink({ game });
  // Old versions of Paper write command storage after they have answered.
  if (game.flavour === "paper") link.game.failSaves(20, "late");
  const difficult = await difficultStacks(link.game.dataVersion);
  await goOutAndBack(link, [WHEAT, ...difficult.map(({ bytes }) => bytes)]);
});

test("stacks go out and come back through SFTP", async () => {
  const link = await createGoodsLink({ started: false, stateDir: temporaryFolder() });
  const panel = await startPanelSftp(link.game.dir, "secret");
  const env = { CLASSEUR_SFTP_PASSWORD: panel.password };
  await link.start({ serverDir: undefined, sftp: panel.address, env });
  await link.ready();
  expect(link.running().host.fileAccess).toBe("sftp");
  await goOutAndBack(link, [WHEAT, TOKEN, boxOfBooks(20)]);
});

test("a stack that may not leave stays with its player, who is told why", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const [ann, bob] = [await link.join("Ann"), await link.join("Bob")];
  async function stays(kind, stack, meanwhile) {
    if (stack) ann.holdStack(stack);
    if (meanwhile) game.faults.once({ before: meanwhile }, /:take /);
    expect(await link.deposit(ann)).toBe(kind);
    expect(ann.stackIn() !== undefined).toBe(stack !== undefined);
  }
  await stays("empty_hand");
  await stays("refused", '{id:"minecraft:command_block",count:1}');
  expect(link.news.at(-1).code).toBe("goods_banned");
  await stays("hand_changed", WHEAT, () => ann.discard(0, 1));
  await stays("hand_changed", TOKEN, () => ann.holdStack(TOKEN.replace("Zoé", "Zoe")));
  await stays("creative", WHEAT, () => ann.setGameMode("creative"));
  await stays("creative", WHEAT);
  ann.setGameMode("survival");
  game.quirks.dropsItem = "minecraft:diamond";
  await stays("would_change", BOX);
  game.quirks.dropsItem = undefined;
  link.api.isDown = true;
  await stays("failed", WHEAT);
  link.api.isDown = false;
  expect(game.saveCount).toBe(0);

  // A huge stack does not keep the same save from serving another player.
  bob.holdStack(boxOfBooks(1));
  const [, other] = await Promise.all([stays("too_large", boxOfBooks(100)), link.deposit(bob)]);
  expect(other).toBe("taken");
  await link.settled();
  expect(await link.world.vault(ann.uuid)).toEqual({});
  await link.isTidy(ann);
});

test("the bridge takes one stack, once, and only its true bytes", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const ann = await link.join("Ann");
  for (const stack of [WHEAT, WHEAT, TOKEN]) ann.obtainStack(stack);
  const token = ann.stackIn(2).text;
  // The player scrolls on to an identical stack between the copy and the take.
  game.faults.once({ before: () => ann.hold(1) }, /:take /);
  await Promise.all([link.deposit(ann), link.deposit(ann)]);
  expect(link.news.map(({ kind }) => kind).slice(0, 2)).toEqual(["busy", "taken"]);
  expect(ann.stacks.map(({ slot }) => slot)).toEqual([1, 2]);

  ann.hold(2);
  game.faults.once({ reply: (text) => text.replace("Zoé", "Zo?") }, /^data get storage .*desk/);
  expect(await link.deposit(ann)).toBe("taken");
  expect(link.news.map(({ kind }) => kind)).toContain("keep_in_slot");
  await link.settled();
  const asset = Object.keys(await link.world.vault(ann.uuid)).find((one) => one.includes("paper"));
  await link.claim(ann, asset, 2);
  await until(() => expect(textsOn(ann)).toContain(token));
});

test("a trident cannot be thrown as it is deposited", async () => {
  const link = await createGoodsLink();
  const ann = await link.join("Ann");
  ann.holdStack(TRIDENT);
  const spare = ann.obtainStack(TRIDENT);
  expect(await link.deposit(ann)).toBe("several_tridents");
  expect(ann.stacks).toHaveLength(2);
  ann.discard(spare);
  link.game.faults.once({ after: ann.aim() }, /:take /);
  expect(await link.deposit(ann)).toBe("taken");
  expect([link.game.ground, ann.stacks]).toEqual([[], []]);
});

test("a claim waits for a free slot and a living player, and never comes changed", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const ann = await link.join("Ann");
  const [wheat, box] = [await link.stock(ann, WHEAT), await link.stock(ann, BOX)];
  ann.fillInventory(1);
  // The last slot fills up just before the move.
  game.faults.once({ before: () => ann.fillInventory() }, /:hand_over /);
  await link.claim(ann, wheat, 64);
  await link.reaches(ann, "pending inventory_full");
  expect(link.news.map(({ kind }) => kind)).toEqual(["inventory_full"]);
  ann.pickUp(3);
  await link.reaches(ann, "pending offline");
  ann.closeScreen();
  await link.reaches(ann, "pending inventory_full");
  await game.run("clear Ann");
  ann.die({ ticksAgo: 0 });
  await link.reaches(ann, "pending offline");
  ann.respawn();
  await link.reaches(ann, "done");

  game.quirks.dropsItem = "minecraft:diamond";
  await link.claim(ann, box, 1);
  await link.reaches(ann, "done", "failed refused");
  await link.holds(ann, { [box]: 1 });
  expect([textsOn(ann), game.ground]).toEqual([[game.stackOf(WHEAT).text], []]);
});

test("an item is upgraded for a later game, and never given to an earlier one", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  let ann = await link.join("Ann");
  const sword = (enchantments) =>
    `{id:"minecraft:iron_sword",count:1,components:{"minecraft:enchantments":${enchantments}}}`;
  const asset = await link.stock(ann, sword('{levels:{"minecraft:sharpness":3}}'));

  // A site that hands over too new an item is not believed.
  const bridge = link.running();
  const { site } = bridge;
  bridge.site = async (...call) => {
    const answer = await site(...call);
    for (const delivery of answer.deliveries ?? []) delivery.dataVersion++;
    return answer;
  };
  await link.join("Bob");
  await link.polled();
  await link.claim(ann, asset, 1);
  await link.reaches(ann, "failed refused");
  bridge.site = site;

  await game.restart({ version: "1.21.5" });
  ann = game.join("Ann");
  await link.claim(ann, asset, 1);
  await link.reaches(ann, "failed refused", "done");
  expect(textsOn(ann)).toEqual([game.stackOf(sword('{"minecraft:sharpness":3}')).text]);
});

test("moves share one save, an idle bridge asks for none, and cards do not wait", async () => {
  const link = await createGoodsLink({ saveSeconds: 120 });
  const { game } = link;
  const ann = await link.join("Ann");
  await sleep(500);
  expect(game.saveCount).toBe(0);
  function depositWheat() {
    ann.holdStack(WHEAT);
    return link.deposit(ann);
  }
  await depositWheat();
  await link.holds(ann, { "goods:wheat": 64 });

  for (let times = 0; times < 3; times++) await depositWheat();
  await link.claim(ann, "goods:wheat", 64);
  // Otherwise the card could take the wheat's slot. The wheat would come later, with its own save.
  await until(() => expect(textsOn(ann)).toContain(game.stackOf(WHEAT).text));
  await link.send(ann, "card:pig");
  await link.reaches(ann, "claimed", "done");
  expect(countOn(ann)).toBe(1);
  // A bridge that restarts still waits its turn.
  await link.kill();
  await link.start();
  await link.ready();
  await link.polled();
  expect([game.saveCount, await link.deposits()]).toEqual([1, ["credited"]]);

  await link.world.publish({ "goods.yml": "save_seconds: 1" });
  await link.holds(ann, { "goods:wheat": 192 });
  await link.reaches(ann, "done", "done");
  await sleep(1500);
  expect(game.saveCount).toBe(2);
});

test("nothing is touched before the trial, built over a block, or left once goods are off", async () => {
  const link = await createGoodsLink({ isTried: false });
  const { game, world } = link;
  const zip = `${game.dir}/world/datapacks/classeur_goods.zip`;
  const ann = await link.join("Ann");
  ann.holdStack(WHEAT);
  await link.ready("unchecked");
  expect(await link.deposit(ann)).toBe("unchecked");
  await link.shows("unchecked");
  await link.passTrial(false);
  await link.shows("check_failed");
  expect(game.received.filter((one) => /forceload|reload|save-all/.test(one))).toEqual([]);

  await game.run("forceload add 29999992 7340040");
  await game.run(`setblock ${BARREL} barrel`);
  await game.run(`item replace block ${BARREL} container.0 with diamond 3`);
  await link.passTrial();
  await link.ready();
  expect(await isBlock(game, "29999992 316 7340040", "barrel")).toBe(true);

  await game.run('datapack disable "file/classeur_goods.zip"');
  await link.shows("unsupported");
  expect(await link.deposit(ann)).toBe("unavailable");
  await game.run('datapack enable "file/classeur_goods.zip"');
  await link.ready();

  // The module goes off between the take and its save.
  const resume = link.holdSaves();
  expect(await link.deposit(ann)).toBe("taken");
  await turnOff(world, "goods");
  await until(() => expect(existsSync(zip)).toBe(false));
  resume();
  await link.settled();
  await game.run("forceload add 29999992 7340040");
  expect(await isBlock(game, "29999992 316 7340040", "air")).toBe(true);
  expect([...game.census().containers.values()]).toEqual([3]);

  await turnOn(world, "goods");
  await link.ready();
  await link.claim(ann, "goods:wheat", 64);
  await link.reaches(ann, "done");
});

test("with RCON alone, the bridge says that goods are unavailable", async () => {
  const link = await createGoodsLink({ started: false, stateDir: temporaryFolder() });
  const { host: rconHost, port: rconPort, password } = link.game.rcon;
  const env = { CLASSEUR_RCON_PASSWORD: password };
  await link.start({ serverDir: undefined, rconHost, rconPort, env });
  const ann = await link.join("Ann");
  ann.holdStack(WHEAT);
  await link.shows("no_files");
  expect(await link.deposit(ann)).toBe("unavailable");
  expect(ann.stacks).toHaveLength(1);
});
