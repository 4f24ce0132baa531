import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/base/random";
import { catalogOf } from "@/test/configs";
import { rollDrops } from "./drops";

const groups = `
farm: { package_drop_chance: 20, mobs: [sheep] }
monsters: { package_drop_chance: 30, environments: [NORMAL, NETHER] }
end: { package_drop_chance: 50, environments: [NETHER, THE_END], mobs: [enderman] }
never: { package_drop_chance: 0, mobs: [pig] }
party: { package_drop_chance: 1, mobs: [pig], event: true }
empty: { package_drop_chance: 1, mobs: [pig] }`;

const cards = `
pig: { group: farm, entity: PIG }
mooshroom: { group: farm, entity: mooshroom }
enderman: { group: monsters, entity: ENDERMAN }
shulker: { group: end }
bat: { group: never }
lantern: { group: party }`;

const PIG = { entity: "PIG", environment: "NORMAL", direct: true };
const lucky = () => 0;

const dropsOf = (kill, drops = "", random = lucky) =>
  rollDrops(
    catalogOf({ groups, cards, config: `drops: { ${drops} }` }),
    { ...PIG, ...kill },
    random,
  ).map((pack) => pack.group);

test.each([
  [{}, "", ["farm"]],
  [{ entity: "minecraft:pig", environment: "THE_END" }, "", ["farm"]],
  [{ entity: "sheep" }, "", ["farm"]],
  [{ entity: "MUSHROOM_COW" }, "", ["farm"]],
  [{ entity: "ZOMBIE" }, "", []],
  [{ entity: "other:pig" }, "", []],
  [{ entity: "ENDERMAN" }, "", ["monsters"]],
  [{ entity: "ENDERMAN", environment: "THE_END" }, "", ["end"]],
  [{ entity: "ENDERMAN", environment: "NETHER" }, "", ["monsters", "end"]],
  [{ direct: false }, "", []],
  [{ direct: false }, "require_direct_player_damage: false", ["farm"]],
  [{ world: "LOBBY" }, "disabled_worlds: [Lobby]", []],
  [{ world: "survival" }, "disabled_worlds: [Lobby]", ["farm"]],
  [{ gameMode: "CREATIVE" }, "", []],
  [{ gameMode: "SURVIVAL" }, "", ["farm"]],
  [{ gameMode: "ADVENTURE" }, "disabled_gamemodes: [adventure]", []],
  [{ gameMode: "CREATIVE" }, "disabled_gamemodes: []", ["farm"]],
  [{ spawner: true }, "", ["farm"]],
  [{ spawner: true }, "exclude_spawner_mobs: true", []],
  [{}, "exclude_spawner_mobs: true, disabled_worlds: [lobby]", ["farm"]],
])("a lucky kill %o with {%s} drops %j", (kill, settings, packs) => {
  expect(dropsOf(kill, settings)).toEqual(packs);
});

test("each collection makes one roll of its own, at 1 in N", () => {
  const bounds = [];
  const winsTheSecond = (bound) => (bounds.push(bound) === 2 ? 0 : 1);
  expect(dropsOf({ entity: "ENDERMAN", environment: "NETHER" }, "", winsTheSecond)).toEqual([
    "end",
  ]);
  expect(bounds).toEqual([30, 50]);
});

test("20,000 kills at 1 in 20 drop about 1,000 packs", () => {
  const [catalog, random] = [catalogOf({ groups, cards }), seededRandom("drops")];
  const packs = Array.from({ length: 20_000 }, () => rollDrops(catalog, PIG, random)).flat();
  expect(Math.abs(packs.length - 1000)).toBeLessThan(100);
});
