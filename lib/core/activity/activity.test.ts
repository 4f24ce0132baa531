import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { receiveViewer, startSession } from "@/lib/core/auth/sessions";
import { players } from "@/lib/core/players/tables";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { buy, COW, HOUR, list } from "@/test/economy";
import { createWorld } from "@/test/world";
import { lastSeen, wasSeenSince } from "./queries";
import { noteActivity, saveActivity } from "./record-activity";

test("a player is seen for what they do, and not for what they receive", async () => {
  const world = await createWorld();
  const joinedAt = world.now();
  const [alice, bob] = [await world.join("Alice", { [COW]: 1 }), await world.join("Bob")];
  const listing = await list(world, alice, COW, 10);
  const seen = (player) => saveActivity(world).then(() => lastSeen(world, player));
  const seenSince = (since) =>
    world.db.select({ name: players.name }).from(players).where(wasSeenSince(players.uuid, since));

  world.advance(30 * HOUR);
  const visitedAt = world.now();
  for (const player of [alice, bob])
    await grantAsset(world, world.asServer(), player, { asset: "dust", amount: 10 });
  await receiveViewer(world, await startSession(world, { player: bob }));
  await buy(world, bob, listing);
  const stamps = () => world.db.execute(sql`select xmin::text, xmax::text from players`);
  const before = await stamps();
  expect(await seen(alice)).toEqual({ inGame: joinedAt, onSite: null });
  expect(await seen(bob)).toEqual({ inGame: joinedAt, onSite: visitedAt });
  expect(await stamps()).toEqual(before);
  expect(await seenSince(visitedAt)).toEqual([{ name: "Bob" }]);
  expect(await seenSince(new Date(visitedAt.getTime() + 1))).toEqual([]);

  // A sighting outlasts a save that fails.
  noteActivity(world, alice, "game");
  const session = vi.spyOn(world.db._.session, "prepareQuery");
  session.mockImplementationOnce(() => {
    throw new Error("The database is down.");
  });
  await expect(saveActivity(world)).rejects.toThrow("is down");
  session.mockRestore();
  expect((await seen(alice)).inGame).toEqual(visitedAt);

  // Neither a clock that runs ahead nor one that runs behind hides the latest sighting.
  for (const iso of ["2030-01-01T00:00:00Z", "2026-07-16T01:00:00Z"])
    noteActivity({ ...world, now: () => new Date(iso) }, alice, "game");
  expect((await seen(alice)).inGame).toEqual(visitedAt);
});
