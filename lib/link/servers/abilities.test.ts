// @module-tag slow
import { expect, test } from "vitest";
import { isIdle } from "@/lib/content/config/idle-fields";
import { createWorld } from "@/test/world";
import { serverAbilities } from "./abilities";
import { recordContact } from "./contacts";

const KEYS = [
  "cards.material",
  "config.money.economy.plugin",
  "config.drops.require_direct_player_damage",
  "config.drops.exclude_spawner_mobs",
  "config.drops.max_per_hour",
];

test("a key is idle only while every server is known to ignore it", async () => {
  const world = await createWorld();
  async function idleAfter(status?) {
    if (status) await recordContact(world, world.server.id, status);
    const abilities = await serverAbilities(world.db);
    return KEYS.filter((key) => isIdle(key.split("."), abilities));
  }
  expect(await idleAfter()).toEqual([]);
  expect(await idleAfter({ flavour: "fabric" })).toEqual([]);
  expect(await idleAfter({ fileAccess: "local" })).toEqual(KEYS.slice(0, 4));
  const dataPack = { code: "loaded", detail: "" };
  expect(await idleAfter({ dataPack, economy: true })).toEqual([KEYS[0], KEYS[3]]);
  expect(await idleAfter({ flavour: "paper" })).toEqual([KEYS[0]]);
});
