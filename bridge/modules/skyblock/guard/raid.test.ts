import { expect, test } from "vitest";
import { bridgeOf, islandOf } from "@/test/skyblock-holdings";
import { createPackGame, FREE, powersOf, RESTRAINED } from "@/test/skyblock-pack";
import { windRaidClock } from "./raid";

const RAID = { id: 1, endsAt: null, breaksBridges: true };
const DECK = [0, 65, 72];

/** The anchors are at -33 and 16, and both zones are as wide as they can be. Eve has no island. */
async function setUp(options?) {
  const pack = await createPackGame(options);
  const { server, sky } = pack;
  sky.fill([-45, 64, 66], [28, 64, 78], "dirt");
  const [ann, eve] = ["Ann", "Eve"].map((name) => server.join(name));
  const hold = (war, status = "validated") =>
    pack.mirror({
      rules: { war },
      islands: [0, -1].map((column) =>
        islandOf(1 - column, column, 0, column ? [] : [ann.uuid], { zoneSide: 108 }),
      ),
      bridges: [bridgeOf(1, 1, 2, status)],
    });
  async function wind(ms) {
    await windRaidClock(await pack.connect(), ms);
    server.tick(10);
  }
  await hold(RAID);
  await wind(Infinity);
  return { ...pack, ann, eve, hold, wind };
}

test.each([
  ["1.20.5", "paper"],
  ["26.3", "vanilla"],
])("on %s (%s), a raid opens the span and nothing else", async (version, flavour) => {
  const { sky, ann, eve, hold, put, complaints } = await setUp({ version, flavour });
  const free = [];
  for (let x = -36; x <= 19; x++) {
    await put(eve, [x, 65, 72]);
    if (powersOf(eve)[0] !== "survival") continue;
    free.push(x);
    for (const anchor of [-33, 16])
      expect([eve.break([anchor, 64, 72]), eve.place([anchor, 65, 72])]).toEqual([false, false]);
  }
  expect([free[0], free.at(-1), free.length]).toEqual([-26, 9, 36]);
  for (const [place, dimension] of [[[0, 65, 67]], [[0, 65, 77]], [DECK, "classeur:sky_end"]]) {
    await put(eve, place, dimension);
    expect(powersOf(eve)).toEqual(RESTRAINED);
  }

  // Eve cuts the deck, and leaves blocks as far out as she can.
  await put(eve, DECK);
  await put(ann, [1, 65, 72]);
  expect([eve.break([-1, 64, 72]), eve.hit(ann), ann.hit(eve)]).toEqual([true, false, false]);
  const litter = [
    { from: [-26, 65, 68], at: [-30, 65, 68] },
    { from: [9, 65, 76], at: [13, 65, 77] },
  ];
  for (const { from, at } of litter) {
    await put(eve, from);
    expect(eve.place(at)).toBe(true);
  }
  await hold(RAID, "site");
  expect(powersOf(eve)).toEqual(RESTRAINED);
  for (const { from, at } of litter) {
    await put(ann, from);
    expect(ann.break(at)).toBe(true);
  }
  expect(sky.count([-33, 65, 66], [16, 65, 78])).toEqual({});

  await hold({ ...RAID, breaksBridges: false });
  await put(eve, DECK);
  expect([powersOf(eve), complaints()]).toEqual([RESTRAINED, []]);
});

test("with no bridge, a raid ends at its time, or sooner if the game's clock may stop", async () => {
  const { server, eve, put, wind, connect, disconnect } = await setUp();
  const powersAfter = (ticks) => (server.tick(ticks), powersOf(server.player("Eve")));
  await put(eve, DECK);
  await wind(3000);
  disconnect();
  expect([powersAfter(49), powersAfter(1)]).toEqual([FREE, RESTRAINED]);

  await wind(60_000);
  expect(powersAfter(1)).toEqual(FREE);
  disconnect();
  await server.restart();
  server.join("Eve");
  expect(powersAfter(1)).toEqual(RESTRAINED);

  await wind(60_000);
  server.player("Eve").quit();
  server.tick();
  await windRaidClock(await connect(), 60_000);
  server.join("Eve");
  expect(powersAfter(1)).toEqual(RESTRAINED);
});
