// @module-tag slow
import { expect, test } from "vitest";
import { stageBingo } from "@/test/bingo-game";
import { hears, until } from "@/test/bridge";

test("a death counts once, while the player stays on the death screen", async () => {
  const { bob, start, scores, looked } = await stageBingo();
  await start();
  bob.die();
  await scores(0, -5);
  bob.respawn();
  await looked();
  await scores(0, -5);
});

test("a death counts once, even if the player leaves at once or the bridge is away", async () => {
  const { link, game, bingo, ann, bob, start, scores, looked } = await stageBingo();
  await start();
  bob.die();
  bob.quit();
  await scores(0, -5);
  const back = game.join("Bob");
  await link.polled();
  await looked();
  back.respawn();
  await looked();
  await scores(0, -5);

  await link.kill();
  ann.die();
  ann.quit();
  await link.start();
  await scores(-5, -5);
  expect((await bingo.read()).rounds[0].deaths).toHaveLength(2);
});

test("a player whose name cannot go in a command pays for a death when they return", async () => {
  const { link, game, bingo, start, scores, looked } = await stageBingo();
  const odd = await link.join("@a");
  await bingo.join(odd.uuid, 2);
  await start();
  await looked();
  odd.die();
  odd.quit();
  await link.polled();
  await looked();
  expect(game.received.filter((sent) => sent.includes("players get @a"))).toEqual([]);
  game.join("@a");
  await scores(0, -5);
});

test("a player who has left does not pay for the deaths of a namesake", async () => {
  const { link, bob, start, scores, looked } = await stageBingo({ game: { onlineMode: false } });
  await start();
  await link.kill();
  bob.quit();
  link.game.join("BOB").die();
  await link.start();
  await looked();
  await scores(0, 0);
  expect(link.game.score("BOB", "classeur.bingo.deaths")).toBe(1);
});

test("a dead player is seated, taken out of the match, and given their team back", async () => {
  const { game, bingo, ann, amy, bob, start, scores, looked } = await stageBingo();
  for (const command of ["team add vip", "team join vip Ann", "team join vip Amy"])
    await game.run(command);
  ann.die();
  amy.die();
  await start();
  await until(() => expect(ann.team).toMatch(/bingo/));
  await looked();
  await scores(0, 0);

  await bingo.join(amy.uuid, null);
  await until(() => expect(amy.team).toBe("vip"));
  expect(game.score("Amy", "classeur.bingo.team")).toBeUndefined();
  await bingo.order("end");
  await until(() => expect([ann.team, bob.team]).toEqual(["vip", undefined]));
});

test("a player who asks to join a dead teammate is told why they cannot", async () => {
  const { ann, amy, start, use } = await stageBingo();
  await start();
  amy.die();
  await use(ann, "teamtp");
  await hears(ann, "Amy has not respawned yet.");
});
