// @module-tag slow
import { expect, test, vi } from "vitest";
import { listServers } from "@/lib/link/servers/overview";
import { commandsOf } from "@/lib/modules/bingo/console-commands";
import { isSidebarHeld } from "@/module-kit/bridge";
import { openBingo } from "@/test/bingo";
import { stageBingo } from "@/test/bingo-game";
import { chatOf, createLink, hears, until } from "@/test/bridge";
import { turnOff } from "@/test/modules";
import { bingo as bingoSide } from ".";

const BOTH = ["pvp_off", "keep_inventory"];

const isBingos = (command) => /bingo|classeur\.board|gamerule|team |save-all/.test(command);

test("only what is gained while the clock runs scores, and the game shows it", async () => {
  const runs = vi.spyOn(bingoSide, "run");
  const request = { teams: ['"}] @a <red>', ""] };
  const { link, game, bingo, ann, amy, bob, start, scores, looked } = await stageBingo({ request });
  ann.obtain("diamond", 2);
  ann.swap(0, 40);
  await link.polled();
  expect(game.received.filter(isBingos)).toEqual([]);
  await start();

  ann.swap(0, 40);
  await link.send(bob, "card:pig");
  await link.reaches(bob, "done");
  await looked();
  await scores(0, 0);
  bob.obtain("birch_log");
  await scores(0, 2);
  amy.obtain("oak_log");
  ann.obtain("diamond");
  await scores(3, 2);
  await hears(ann, "[Blue] Bob got Any Log (1st) +2");

  await bingo.order("pause");
  await hears(bob, "Paused");
  await looked();
  bob.obtain("apple");
  amy.die();
  amy.respawn();
  await looked();
  await bingo.order("resume");
  await hears(bob, "Play resumes");
  await looked();
  bob.die();
  bob.respawn();
  await scores(3, -3);
  const lines = [
    { name: '"}] @a <red>', value: 3 },
    { name: "Blue", value: -3 },
  ];
  await until(() => expect(game.display("sidebar")).toEqual({ title: "Bingo", lines }));
  await until(() => expect(game.display("list").lines).toContainEqual({ name: "Bob", value: -3 }));
  expect(game.received.filter((sent) => !sent.includes("tellraw") && /Ann|Bob/.test(sent))).toEqual(
    [],
  );

  const [bridge] = runs.mock.lastCall;
  expect(isSidebarHeld(bridge)).toBe(true);
  await bingo.order("end");
  await until(() => expect(isSidebarHeld(bridge)).toBe(false));
});

test("finds made while the site or the bridge is away count once, in their order", async () => {
  const { link, game, ann, bob, start, scores, looked } = await stageBingo();
  await start();
  link.api.goDown();
  bob.obtain("apple");
  await looked();
  ann.obtain("apple");
  await looked();
  ann.die();
  ann.respawn();
  await looked();
  await link.kill();
  bob.obtain("diamond");
  await link.start();
  link.api.failOnce("drop-answer", /bingo\/events/);
  link.api.isDown = false;
  await scores(-4, 4);

  await game.restart();
  const dying = game.join("Bob");
  dying.die();
  dying.respawn();
  await scores(-4, -1);
});

test.each([
  { version: "1.20.5", flavour: "paper", essentials: true },
  { version: "1.21.9", flavour: "vanilla" },
  { version: "26.3", flavour: "paper" },
])(
  "on $flavour $version, a match's changes are made, then undone after a restart",
  async (kind) => {
    const staged = await stageBingo({ game: kind, request: { builtIn: BOTH } });
    const { link, game, bingo, ann, amy, bob } = staged;
    const own = ["scoreboard objectives add coins dummy", 'team add vip "The VIPs"'];
    own.push(
      "scoreboard objectives setdisplay list coins",
      "team join vip Ann",
      "team join vip Amy",
    );
    for (const command of own) await game.run(command);
    await staged.start();
    expect([ann.canHurt(bob), ann.canHurt(amy), ann.team === "vip"]).toEqual([false, false, false]);
    bob.obtain("bone");
    bob.travel("the_nether");
    bob.die();
    bob.respawn();
    expect(bob.items).toHaveLength(1);
    await staged.scores(0, -5);

    amy.quit();
    await link.kill();
    await bingo.order("end");
    await link.start();
    await until(() => expect(ann.team).toBe("vip"));
    expect([bob.team, game.display("sidebar"), game.display("list").title]).toEqual([
      ...[undefined, undefined, "coins"],
    ]);
    expect(await game.run("scoreboard objectives list")).not.toMatch(/bingo|classeur\.board/i);
    bob.travel("the_nether");
    expect(bob.canHurt(ann)).toBe(true);
    bob.die();
    bob.respawn();
    expect(bob.items).toEqual([]);
    const back = game.join("Amy");
    await until(() => expect(back.team).toBe("vip"));
    await link.polled();
    game.received.length = 0;
    await link.polled();
    expect(game.received.filter(isBingos)).toEqual([]);
  },
);

test("players see the grid, join a teammate, surface and share where they are", async () => {
  const { link, game, bingo, ann, amy, bob, start, use } = await stageBingo();
  await start();
  amy.travel("the_nether");
  amy.moveTo(10.5, 30, -7.5);
  await hears(amy, "Commands:");
  await use(amy, "coords");
  await hears(ann, "Amy is at 10 30 -8 (Nether).");
  expect(chatOf(bob)).not.toContain("Amy is at");
  await use(amy, "surface");
  await hears(amy, "only works in the Overworld");
  await use(ann, "teamtp");
  await until(() =>
    expect([ann.position, ann.state.dimension]).toEqual([amy.position, amy.state.dimension]),
  );
  bob.moveTo(5, 12, 5);
  bob.obtain("apple");
  await use(bob, "surface");
  await until(() => expect(bob.position).toEqual([5, 64, 5]));
  await hears(bob, "Bob got Apple");
  bob.click("[Grid]");
  await hears(bob, "✔ Apple");

  await bingo.join(bob.uuid, null);
  await until(() => expect(bob.team).toBeUndefined());
  await turnOff(link.world, "bingo");
  await until(() => expect([ann.team, game.display("sidebar")]).toEqual([undefined, undefined]));
});

test("hooks pass the allow-list, run at most once, and their kit does not score", async () => {
  const round_start = ["give %players% apple", "op Ann", "give %players% nothing", "say %round%"];
  const file = { hooks: { round_start, round_end: ["give %players% bone"] } };
  const items = ["apple", "future_item", "my_pack:ruby", "mmoitems:sword:flame"];
  const staged = await stageBingo({ game: { flavour: "paper" }, file, items });
  const { link, game, bingo, ann, bob, scores } = staged;
  link.api.failOnce("drop-answer", /bingo\/commands/);
  game.faults.once("drop-reply", /^say 1/);
  await staged.start();
  await staged.looked();
  await scores(0, 0);
  await game.run('give Ann paper[custom_data={itemsadder:{namespace:"my_pack",id:"ruby"}}]');
  await game.run(
    'give Bob bone[custom_data={MMOITEMS_ITEM_TYPE:"SWORD",MMOITEMS_ITEM_ID:"FLAME"}]',
  );
  await scores(2, 2);
  await until(async () => {
    const [{ contact }] = (await listServers(link.world.db)).servers;
    expect(contact.status.modules).toContain("bingo");
    expect(JSON.stringify(contact.status.warnings)).toContain("minecraft:future_item");
  });
  await bingo.order("end");
  await until(async () => {
    const states = (await commandsOf(link.world.db, bingo.id)).map(({ state }) => state);
    expect(states.reverse()).toEqual(["done", "not_allowed", "failed", "sent", "done"]);
  });
  expect(ann.items.map(({ count }) => count)).toEqual([1, 1, 1]);
  expect(chatOf(bob).match(/\[Rcon] 1/g)).toHaveLength(1);
});

test("who gives up while away is spared the hooks, and who returns sees their points", async () => {
  const file = { hooks: { round_end: ["give %players% bone"] } };
  const { link, game, bingo, ann, amy, bob, start, scores, looked } = await stageBingo({
    file,
    request: { rounds: 2 },
  });
  await start();
  amy.quit();
  await link.polled();
  await looked();
  ann.obtain("apple");
  await scores(2, 0);
  await until(() => expect(game.display("list").lines).toContainEqual({ name: "Ann", value: 2 }));
  const back = game.join("Amy");
  await until(() => expect(game.display("list").lines).toContainEqual({ name: "Amy", value: 2 }));

  back.quit();
  await link.polled();
  await bingo.join(amy.uuid, null);
  await bingo.order("end_round");
  await bingo.order("next_round");
  await hears(bob, "Grid of round 2");
  const gone = game.join("Amy");
  await until(() => expect(gone.team).toBeUndefined());
  await bingo.order("end");
  await until(() => expect(bob.items).toMatchObject([{ count: 2 }]));
  expect(gone.items).toEqual([]);
});

test("a crash of the game hides no later death, and brings back nothing of a match", async () => {
  const staged = await stageBingo({ request: { builtIn: BOTH } });
  const { link, game, bingo, bob, start, scores, saved } = staged;
  const crash = () => game.crash().then(() => game.start());
  await start();
  game.save();
  bob.die();
  bob.respawn();
  await scores(0, -5);
  await crash();
  const back = game.join("Bob");
  await until(() => expect(saved().deaths[bob.uuid]).toBe(0));
  back.die();
  back.respawn();
  await scores(0, -10);

  await bingo.order("end");
  await until(() => expect(saved().before).toBeNull());
  await link.kill();
  await crash();
  const later = game.join("Bob");
  later.obtain("bone");
  later.die();
  later.respawn();
  expect([later.items, later.team, game.display("sidebar")]).toEqual([[], undefined, undefined]);
});

test("a look costs a command a square, however many play", async () => {
  const request = { pool: "pool:first_day", size: 6, teams: [] };
  const link = await createLink();
  const bingo = await openBingo(link.world, [], request);
  const names = Array.from({ length: 10 }, (_, index) => `Player${index}`);
  const players = await Promise.all(names.map((name) => link.join(name)));
  for (const { uuid } of players) await bingo.join(uuid);
  await bingo.order("start");
  await hears(players.at(-1), "Commands:");
  const { received } = link.game;
  const ends = () => received.flatMap((sent, at) => (sent.includes("classeur.board=0") ? at : []));
  const seen = ends().length;
  await until(() => expect(ends().length).toBeGreaterThan(seen + 3));
  const [from, to] = ends().slice(-2);
  expect(received.slice(from, to).filter(isBingos)).toHaveLength(36 + 2);
});
