import { expect, test, vi } from "vitest";
import { parse, parseDocument } from "yaml";
import { bridgeOf, holdingsOf, islandOf } from "@/test/skyblock-holdings";
import { NO_REGIONS, regionsOf } from "./regions";
import { UnreadableRegions, withRegions } from "./regions-file";

vi.mock("yaml", { spy: true });

const [ANN, BOB] = ["0b0e7c1e-3d52-4c6b-9f0a-6a1d2c3b4e5f", "f10e7c1e-3d52-4c6b-9f0a-6a1d2c3b4e5f"];
const ISLANDS = [islandOf(1, 0, 0, [ANN]), islandOf(2, 1, 0, [BOB], { isPvp: true })];

/** Read as YAML 1.1, as WorldGuard does, an unquoted `yes` or `010` would change its meaning. */
const THEIRS = `regions:
    shop:
        min: {x: 1.0E7, y: 0.0, z: -5.0}
        max: {x: 1.0E7, y: 255.0, z: 5.0}
        members: {players: ['010']}
        flags: {greeting: 'yes', farewell: "Adieu, Zoé: à bientôt"}
        owners: {}
        type: cuboid
        priority: 0
    __global__:
        members: {}
        flags: {tnt: deny}
        owners: {}
        type: global
        priority: 0
`;
const read = (text) => parse(text, { version: "1.1" }).regions;

test("adding and removing Classeur's regions leaves the others as they were", () => {
  const wanted = regionsOf(holdingsOf({ islands: ISLANDS, bridges: [bridgeOf(7, 1, 2)] }), "sky");
  const text = withRegions(THEIRS, wanted);
  expect(read(text)).toMatchObject({
    shop: read(THEIRS).shop,
    __global__: { flags: { tnt: "deny", passthrough: "deny", pvp: "deny" } },
    classeur_sky_island_1: { min: { x: 58, z: 58 }, max: { x: 85, z: 85 }, priority: -2 },
    classeur_sky_island_1_east: { min: { x: 86, z: 68 }, max: { x: 127, z: 76 } },
    classeur_sky_island_2: { flags: { pvp: "allow" }, members: { "unique-ids": [BOB] } },
    classeur_sky_bridge_7: { min: { x: 127 }, members: { "unique-ids": [ANN, BOB] } },
  });
  expect(withRegions(text, wanted)).toBeUndefined();
  expect(read(withRegions(text, NO_REGIONS))).toEqual(read(THEIRS));
});

test.each(["\n", "\r\n"])("a change parses few regions again, and loses none: %j", (lineEnd) => {
  const regionsWith = (guest) => {
    const islands = Array.from({ length: 40 }, (_, at) => islandOf(at + 1, at, 0, [ANN]));
    return regionsOf(holdingsOf({ islands: islands.with(7, islandOf(8, 7, 0, guest)) }), "sky");
  };
  const saved = withRegions(THEIRS, regionsWith([])).replaceAll("\n", lineEnd);
  expect(withRegions(saved, regionsWith([]))).toBeUndefined();

  vi.mocked(parseDocument).mockClear();
  const text = withRegions(saved, regionsWith([BOB]));
  const parsed = vi.mocked(parseDocument).mock.calls.map(([source]) => source);
  expect(parsed.join("").length).toBeLessThan(saved.length / 4);
  expect(read(text)).toEqual(read(withRegions(THEIRS, regionsWith([BOB]))));
});

test("a validated bridge has no members, and the other realms have no bridge", () => {
  const holdings = holdingsOf({ islands: ISLANDS, bridges: [bridgeOf(7, 1, 2, "validated")] });
  const regionsIn = (realm) => read(withRegions("regions: {}", regionsOf(holdings, realm)));
  expect(regionsIn("sky").classeur_sky_bridge_7.members).toEqual({});
  expect(Object.keys(regionsIn("nether"))).toEqual([
    ...["classeur_sky_island_1", "classeur_sky_island_2", "__global__"],
  ]);
  expect(withRegions("regions: {}", NO_REGIONS)).toBeUndefined();
});

test.each(["", "regions: [a]", THEIRS.slice(0, 50), "regions: {a: *b}"])(
  "a damaged file is never replaced: %j",
  (text) => expect(() => withRegions(text, NO_REGIONS)).toThrow(UnreadableRegions),
);
