import { expect, test } from "vitest";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { createSkyWorld } from "@/test/skyblock";
import { SKYBLOCK_FILE } from "../file";
import { recordStatus } from "../link/status";
import { browseIslands, browseMembers, showcaseIslands } from "./directory";
import { hasExisted } from "./given-ids";
import { hostState } from "./host-state";
import { searchWorth, tiersOf } from "./worth";

test("what the pages list, and what they say of the server", async () => {
  const world = await createSkyWorld({ isHosted: false });
  const { db } = world;
  const outageAfter = async (readiness?) => {
    if (readiness) await recordStatus(world, world.server, { readiness });
    return (await hostState(db, world.now())).outage;
  };
  expect(await outageAfter()).toBe("no_server");
  expect(await outageAfter("no_files")).toBe("no_files");
  expect(await outageAfter("ready")).toBeNull();
  world.advance(MINUTE_MS);
  expect(await outageAfter()).toBe("offline");

  const ann = await world.found("Ann", "azure", { level: 3, name: "Île 100%" });
  const bob = await world.found("Bob", "azure", { level: 9 });
  const cleo = await world.found("Cleo", "amber", { level: 5 });
  await world.recruit(ann.player, "Dan");
  await world.enlist("abe");
  const found = async (q, faction?) =>
    (await browseIslands(db, { q, faction, page: 99 })).shown.map(
      ({ owner, memberCount }) => `${owner.name} ${memberCount}`,
    );
  expect(await found("")).toEqual(["Bob 1", "Cleo 1", "Ann 2"]);
  expect(await found("", "azure")).toEqual(["Bob 1", "Ann 2"]);
  for (const search of ["ILE", "%", "dan"]) expect(await found(search), search).toEqual(["Ann 2"]);
  expect(await found("\0")).toEqual([]);
  const { shown } = await browseMembers(db, "azure", 1);
  expect(shown.map(({ name, islandId }) => [name, islandId])).toEqual([
    ["abe", null],
    ["Ann", ann.island],
    ["Bob", bob.island],
    ["Dan", ann.island],
  ]);

  await db.transaction((tx) => updatePlayer(tx, bob.player, { private: true }));
  expect((await showcaseIslands(db, 1)).map(({ id }) => id)).toEqual([cleo.island]);

  await world.act(cleo.player, "deleteIsland", { island: cleo.island, confirmation: "Cleo" });
  expect(await found("")).toEqual(["Bob 1", "Ann 2"]);
  await world.report({ type: "cleared", island: cleo.island });
  expect(await world.island(cleo.island)).toBeUndefined();
  expect(await hasExisted(db, "island", cleo.island)).toBe(true);
  expect(await hasExisted(db, "island", cleo.island + 1)).toBe(false);
  expect(await hasExisted(db, "bridge", 1)).toBe(false);

  for (let count = 0; count < 11; count++) await world.found(`Settler${count}`, "scarlet");
  expect(await browseIslands(db, { q: "", page: 1 })).toMatchObject({ pages: 2 });
  expect(await found("")).toEqual(["Settler10 1"]);
});

test("values are told by the names of blocks, whatever rule gives them", () => {
  const settings = SKYBLOCK_FILE.read('values: { "*glass": 3, bricks: 3, "create:cog": 8 }');
  expect(tiersOf(settings)).toEqual([
    { value: 8, examples: ["create:cog"], count: 1 },
    { value: 3, examples: ["glass", "bricks"], count: 19 },
  ]);
  expect(searchWorth(settings, "escalier briques", "fr")[0]).toEqual({
    block: "brick_stairs",
    value: 2.25,
  });
});
