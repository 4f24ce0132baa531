// @module-tag slow
import { expect, test } from "vitest";
import { commandsOf } from "@/lib/modules/bingo/console-commands";
import { stageBingo } from "@/test/bingo-game";
import { hears, until } from "@/test/bridge";

const AWKWARD = String.raw`@a "}],{"selector":"@e"} \n <red>%players% é 🐷`;
const EVERYTHING = ["pvp_off", "keep_inventory", "fresh_terrain"];

const outcomes = ({ link, bingo }, ...states) =>
  until(async () => {
    const rows = await commandsOf(link.world.db, bingo.id);
    expect(rows.map(({ state }) => state)).toEqual(states);
    return rows;
  });

test.each([
  { version: "1.20.5", flavour: "vanilla" },
  { version: "26.3", flavour: "paper", essentials: true },
])("on $flavour $version, an admin speaks, then heals and feeds the players", async (kind) => {
  const staged = await stageBingo({ game: kind });
  const { link, bingo, ann, bob } = staged;
  const onlooker = await link.join("Olive");
  await bingo.act("say", AWKWARD);
  await hears(onlooker, `Bingo ${AWKWARD}`);

  await staged.start();
  for (const player of [ann, bob, onlooker]) player.suffer({ health: 1, food: 0 });
  await bingo.act("heal");
  await until(() => expect(ann.condition).toEqual({ health: 20, food: 0 }));
  await bingo.act("feed");
  await until(() => expect(bob.condition).toEqual({ health: 20, food: 20 }));
  expect(onlooker.condition).toEqual({ health: 1, food: 0 });
  await outcomes(staged, "done", "done", "done");
});

test("with --no-default-commands, Bingo only counts, until it is allowed more", async () => {
  const staged = await stageBingo({
    bridge: { defaultCommands: false },
    request: { builtIn: EVERYTHING },
  });
  const { link, game, bingo, ann, bob, use, scores } = staged;
  await staged.warns("--no-default-commands");
  await staged.start();
  await use(ann, "surface");
  await hears(ann, "Teleports are turned off");
  await bingo.act("heal");
  await bingo.act("say", "Hello");
  const refused = await outcomes(staged, "not_allowed", "not_allowed");
  bob.obtain("apple");
  await scores(0, 2);
  const changes = /gamerule \w+ \w|team (add|join)|\btp |forceload|spread|spawnpoint|effect|Hello/;
  expect(game.received.filter((sent) => changes.test(sent))).toEqual([]);

  // The flags that the messages name are enough.
  const advice = [...link.logged, ...refused.map(({ reply }) => reply)].join();
  const allowCommand = [...advice.matchAll(/--allow-command "([^"]+)"/g)].map(([, words]) => words);
  await link.stop();
  await link.start({ allowCommand });
  await bingo.act("say", "Hello");
  await hears(bob, "Bingo Hello");
  await until(() => expect(Math.hypot(...bob.position)).toBeGreaterThan(9000));
  expect([ann.canHurt(bob), bob.team]).toEqual([false, expect.stringContaining("bingo")]);

  // What was changed is undone, even if the permission has been withdrawn since.
  await link.stop();
  await bingo.order("end");
  await link.start();
  await until(() => expect(bob.position).toEqual([0, 64, 0]));
  expect([ann.canHurt(bob), bob.team]).toEqual([true, undefined]);
});
