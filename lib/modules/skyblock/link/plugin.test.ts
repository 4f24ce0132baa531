import { expect, test } from "vitest";
import { createSkyWorld } from "@/test/skyblock";
import { refusal } from "@/test/world";
import { cellArea } from "../world/grid";
import { packSurface } from "../world/surface";
import { runAction } from "./actions";
import { declareCapabilities } from "./capabilities";
import { recordPluginEvents } from "./events";
import { CAPABILITY_SECONDS } from "./plugin-routes";
import { reportScans } from "./scans";

const [IRON, GOLD] = ["minecraft:iron_block", "minecraft:gold_block"];

test("a plugin's blocks are the counts for as long as it declares them, and no longer", async () => {
  const world = await createSkyWorld();
  const { island } = await world.found("Ann");
  const declare = (...capabilities) => declareCapabilities(world, world.server, { capabilities });
  const send = (...events) => recordPluginEvents(world, world.server, { events });
  const placed = (id, changes, on = island) => ({ id, type: "blocks", island: on, changes });
  async function scan(counts) {
    const { rules, islands } = await world.state();
    const { minX, minZ } = cellArea(rules.layout, islands[0].cell);
    const surface = packSurface({ minX, minZ, width: 1, depth: 1 }, () => []);
    const savedAt = world.now().toISOString();
    const read = { result: "counted", island, zoneSide: 100, scanRequest: 0, surface, savedAt };
    await reportScans(world, world.server, { scans: [{ ...read, counts }] });
  }

  const first = placed("a", { [IRON]: 6 });
  await expect(send(first)).rejects.toEqual(refusal("sky_not_declared"));
  await declare("levels", "protection");
  const batch = [first, first, placed("b", { [IRON]: -1, [GOLD]: -4 }), placed("c", {}, 999)];
  expect(await send(...batch)).toEqual({ accepted: 2, repeated: 1, ignored: 1 });
  expect(await send(...batch)).toEqual({ accepted: 0, repeated: 4, ignored: 0 });
  await scan({ [GOLD]: 900 });
  const counted = await world.island(island);
  expect(counted).toMatchObject({ points: 100, level: 2, pictureHash: expect.any(String) });
  expect(counted.counts).toEqual({ [IRON]: 5 });
  await send(
    { id: "d", type: "counts", island, counts: { [GOLD]: 1 } },
    placed("e", { [GOLD]: 1 }),
  );
  expect((await world.island(island)).counts).toEqual({ [GOLD]: 2 });

  const { revision, rules } = await world.state();
  expect(rules.capabilities).toEqual(["protection", "levels"]);
  world.advance(CAPABILITY_SECONDS * 1000 - 1);
  await declare("protection", "levels");
  world.advance(CAPABILITY_SECONDS * 1000 - 1);
  expect((await world.state()).revision).toBe(revision);
  world.advance(1);
  expect(await world.state(revision)).toMatchObject({ isWhole: true, rules: { capabilities: [] } });
  await scan({ [IRON]: 9 });
  expect((await world.island(island)).counts).toEqual({ [IRON]: 9 });
});

test("an action is the player's own command, run once for its key", async () => {
  const world = await createSkyWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob")];
  const lobby = await world.addServer("lobby");
  const give = (player, action, input, caller = world.asServer()) =>
    runAction(world, caller, { player, action, input });

  await give(ann, "choose_faction", { faction: "amber" }, { actor: lobby, idempotencyKey: "k" });
  const caller = world.asServer();
  const created = await give(ann, "create", undefined, caller);
  expect(await give(ann, "create", undefined, caller)).toEqual(created);
  await expect(give(ann, "create")).rejects.toEqual(refusal("sky_has_island"));
  await expect(give(bob, "kick", { player: "Ann" })).rejects.toEqual(refusal("sky_no_island"));
  await expect(give(ann, "constructor")).rejects.toEqual(refusal("invalid_input"));
  await expect(give(ann, "home", {}, world.asPlayer(ann))).rejects.toEqual(refusal("forbidden"));
});
