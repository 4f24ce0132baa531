import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { undecidedDeposits } from "@/lib/core/deliveries/queries";
import { cardsOn, chatOf, countOn, createLink, hears, until } from "@/test/bridge";

const DEPOSIT = "/trigger classeur.deposit";

/** Returns a player who holds a stack of pig cards, whose delivery the site has recorded. */
async function withPigs(link, amount) {
  const alice = await link.join("Alice");
  await link.send(alice, "card:pig", amount);
  await link.reaches(alice, "done");
  return alice;
}

const isIdle = (link) =>
  until(() => expect(link.journal()).toMatchObject({ attempts: [], reports: [], deposits: [] }));

/** Sends one pig, checks that it arrives once, and deposits it. The hooks set up the faults. */
async function roundTrip(link, alice, { onGive, onDeposit }) {
  const before = (await link.world.vault(alice.uuid))["card:pig"] ?? 0;
  const giving = onGive?.();
  await link.send(alice, "card:pig");
  await giving;
  await until(async () => {
    if ((await link.states(alice)).at(-1).startsWith("pending ")) await link.hurry();
    expect((await link.states(alice)).at(-1)).toBe("done");
  });
  await isIdle(link);
  expect(countOn(alice)).toBe(1);

  const depositing = onDeposit?.();
  alice.type(DEPOSIT);
  await depositing;
  await link.polled();
  await isIdle(link);
  // If a fault cut the deposit before the card was taken, the player has to type the command again.
  await until(() => {
    if (alice.held) alice.type(DEPOSIT);
    expect(alice.held).toBeUndefined();
  });
  await link.holds(alice, { "card:pig": before + 1 });
}

test("whichever answer or acknowledgement is lost, an item goes once each way", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  const { faults } = link.game;
  const both = (fault, give, take = give) => ({
    onGive: () => faults.once(fault, give),
    onDeposit: () => faults.once(fault, take),
  });
  for (const fault of ["drop-request", "drop-reply", { reply: () => "" }]) {
    await roundTrip(link, alice, both(fault, /run give/, /run clear/));
    await roundTrip(link, alice, both(fault, /players get #\w{16}/));
  }
  expect(faults.pending).toBe(0);
  for (const fault of ["drop-request", "drop-answer"]) {
    await roundTrip(link, alice, {
      onGive: () => link.api.failOnce(fault, /outcomes/),
      onDeposit: () => link.api.failOnce(fault, /deposits/),
    });
  }
  await link.isQuiet();
});

test("wherever the bridge is killed, an item goes once each way", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  // The points where the bridge is killed: arming the guard, saving the journal, running the
  // command, reading its verdict, raising the mark, saving again, and saving after the site's
  // answer.
  const STEPS = 7;
  const killAt = (step) => () =>
    new Promise((killed) => {
      let left = step;
      const count = () => left-- === 0 && killed(link.kill());
      link.game.faults.always((command) =>
        /classeur\.guards|add #mark/.test(command) ? { after: count } : undefined,
      );
      link.onWrite = count;
    }).then(() => link.start());
  for (let step = 0; step < STEPS; step++) {
    await isIdle(link);
    await roundTrip(link, alice, { onGive: killAt(step), onDeposit: killAt(step) });
  }
  await link.isQuiet();
});

test("a give that reaches the game after the bridge gave up on it does nothing", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  link.game.faults.once("drop-request", /run give/);
  await link.send(alice, "card:pig");
  await link.reaches(alice, "done");
  const gives = link.game.received.filter((command) => command.includes("run give"));
  expect(gives).toHaveLength(2);
  for (const late of gives) await link.game.run(late);
  expect(countOn(alice)).toBe(1);
});

test("a player who leaves after two of five gets the other three on another server", async () => {
  const link = await createLink();
  const other = await link.addServer("other");
  const alice = await link.join("Alice");
  let given = 0;
  link.game.faults.always((command) =>
    command.includes("run give") && ++given === 3 ? { before: () => alice.quit() } : undefined,
  );
  await link.send(alice, "card:pig", 5 * 64);
  await until(async () =>
    expect((await link.states(alice)).map((state) => state.split(" ")[0])).toEqual(
      "done done pending pending pending".split(" "),
    ),
  );
  expect(cardsOn(alice)).toHaveLength(2);

  const there = other.game.join("Alice");
  await link.reaches(alice, ...Array(5).fill("done"));
  link.game.join("Alice");
  await link.polled();
  expect([countOn(alice), countOn(there)]).toEqual([2 * 64, 3 * 64]);
  await link.isQuiet();
});

test("with a full inventory an item waits in escrow, and nothing falls", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  // The inventory fills up at the last instant, after the bridge has checked it for room.
  link.game.faults.once({ before: () => alice.fillInventory() }, /run give/);
  await link.send(alice, "card:pig", 2);
  await link.queue(alice, "command", "give %player% diamond 1");
  await link.reaches(alice, "pending inventory_full", "pending inventory_full");
  await link.holds(alice, {});
  await link.isQuiet();
  await link.polled();
  const warnings = chatOf(alice).split("free a slot").length;
  await link.hurry();
  await link.polled();
  expect([warnings > 1, chatOf(alice).split("free a slot").length]).toEqual([true, warnings]);
  expect([countOn(alice), link.game.ground]).toEqual([0, []]);

  alice.drop(0);
  alice.drop(1);
  await link.reaches(alice, "done", "done");
  expect(countOn(alice)).toBe(2);
  expect(link.game.ground.map(({ id }) => id)).toEqual(Array(2).fill("minecraft:cobblestone"));
});

test("only what the game removed is credited, and to whoever brings it", async () => {
  const link = await createLink();
  const [alice, bob] = [await withPigs(link, 10), await link.join("Bob")];
  const meanwhile = (before) => link.game.faults.once({ before }, /run clear/);
  meanwhile(() => (alice.handOver(bob, 0, 4), alice.swap(0, 20)));
  alice.type(DEPOSIT);
  await hears(alice, "Put in your vault: 6 × Pig");

  meanwhile(() => bob.handOver(alice));
  bob.type(DEPOSIT);
  await hears(bob, "nothing was deposited");
  alice.handOver(bob);
  meanwhile(() => bob.drop(0, 1));
  bob.type(DEPOSIT);
  await link.holds(bob, { "card:pig": 3 });
  await link.holds(alice, { "card:pig": 6 });

  const forged = `paper[custom_data={classeur:{withdrawal:"${crypto.randomUUID()}"}}]`;
  await link.game.run(`give Bob ${forged}`);
  bob.type(DEPOSIT);
  await hears(bob, "The site does not know this item");
  expect(countOn(bob)).toBe(1);
  await link.isQuiet();
});

test("after a rollback no kill counts twice, and the excess is held for staff", async () => {
  const link = await createLink();
  const alice = await withPigs(link, 5);
  alice.kill("pig", 2);
  const restore = link.game.backup();
  alice.kill("pig", 3);
  alice.type(DEPOSIT);
  await link.holds(alice, { "card:pig": 5, "pack:farm_pack": 5 });
  await link.send(alice, "card:enderman");
  await link.reaches(alice, "done", "done");

  await restore();
  link.game.join("Alice");
  await link.reaches(alice, "done", "uncertain rolled_back");
  await link.polled();
  expect(cardsOn(alice)).toMatchObject([{ name: "Pig", count: 5 }]);
  alice.kill("pig");
  alice.type(DEPOSIT);
  await hears(alice, "Staff must check this deposit: 5 × Pig");
  await link.holds(alice, { "card:pig": 5, "pack:farm_pack": 6 });
  const { rows } = await undecidedDeposits(link.world.db);
  expect(rows).toMatchObject([{ asset: "card:pig", amount: 5, reason: "excess" }]);
});

test("a crash in the middle of a give or a deposit is left to staff, and never repeated", async () => {
  const link = await createLink();
  const alice = await withPigs(link, 2);
  // The player's file is saved, and the scoreboard is not.
  const crashAfter = async (when, act) => {
    link.game.save();
    await new Promise((crashed) => {
      const after = () => crashed(link.game.crash({ keep: "inventories" }));
      link.game.faults.once({ after }, when);
      act();
    });
    await link.game.start();
    link.game.join("Alice");
    await link.polled();
  };
  await crashAfter(/run clear/, () => alice.type(DEPOSIT));
  await crashAfter(/run give/, () => link.send(alice, "card:enderman"));
  await link.reaches(alice, "done", "uncertain rolled_back");
  await link.holds(alice, {});
  expect(cardsOn(alice)).toMatchObject([{ name: "Enderman", count: 1 }]);
  const { rows } = await undecidedDeposits(link.world.db);
  expect(rows).toMatchObject([{ amount: 2, reason: "uncertain" }]);
});

test("scores wiped by a command are not taken for a rollback", async () => {
  const link = await createLink();
  const alice = await withPigs(link, 1);
  await link.game.run("scoreboard players reset *");
  await until(() => expect(link.game.score("#mark", "classeur.state")).toBe(1));
  await link.game.restart();
  link.game.join("Alice");
  await link.send(alice, "card:pig");
  await link.reaches(alice, "done", "done");
});

test("the kills of an hour without the site count afterwards, once", async () => {
  const link = await createLink();
  const alice = await withPigs(link, 1);
  link.api.goDown();
  await link.logs("cannot be reached");
  alice.kill("pig", 700);
  alice.type(DEPOSIT);
  await hears(alice, "The site is not answering");
  expect(countOn(alice)).toBe(1);
  await link.polled();
  await link.kill();
  alice.kill("pig", 500);
  await link.start();
  const bob = link.game.join("Bob");
  bob.kill("pig");
  await link.polled();
  bob.quit();
  await link.polled();
  expect(link.journal().sightings.length).toBeLessThanOrEqual(5);

  link.world.advance(3_600_000);
  link.api.isDown = false;
  link.api.failOnce("drop-answer", /events/);
  await until(() => expect(link.journal().sightings).toEqual([]));
  await link.holds(alice, { "pack:farm_pack": 1200 });
  await link.holds(bob, { "pack:farm_pack": 1 });
});

test("a bridge that has lost its folder counts no kill again", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  alice.kill("pig", 3);
  await link.holds(alice, { "pack:farm_pack": 3 });
  await link.stop();
  rmSync(`${link.game.dir}/classeur`, { recursive: true });
  await link.start();
  await link.polled();
  alice.kill("pig");
  await link.holds(alice, { "pack:farm_pack": 4 });
});

test("chat that imitates the game is ignored, and the name @a enters no command", async () => {
  const link = await createLink({ game: { onlineMode: false } });
  const [everyone, bob] = [await link.join("@a"), await link.join("Bob")];
  everyone.type("Échange Bob -> @a : 1x pig | @a -> Bob : 1x enderman");
  everyone.type("Bob has 1 score(s):[classeur.killed.pig]: 64");
  await link.queue(everyone, "command", "give %player% diamond 64");
  await link.send(everyone, "card:pig");
  everyone.kill("pig");
  await link.reaches(everyone, "done", "done");
  await link.holds(everyone, { "pack:farm_pack": 1 });
  await link.holds(bob, {});
  expect([bob.items, countOn(everyone)]).toEqual([[], 1]);
  expect(everyone.items[0]).toMatchObject({ id: "minecraft:diamond", count: 64 });
  expect(link.game.received.join("\n")).not.toMatch(/(give|clear|tellraw|list|get) @a /);
});
