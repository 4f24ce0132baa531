import { expect, test } from "vitest";
import { announcements } from "@/lib/core/announcements/tables";
import { notifications } from "@/lib/core/inbox/tables";
import { players } from "@/lib/core/players/tables";
import { createSkyWorld } from "@/test/skyblock";
import { refusal } from "@/test/world";
import { factionSheets } from "../levels/factions";
import { skyblockSettings } from "../settings";
import { packSurface } from "../world/surface";
import { askValidation, cancelSite, openSite } from "./commands";
import { findBridge } from "./queries";

const ANCHORED = { anchors: "placed" };
const VALID = { result: "valid", length: 48, width: 3, blocks: 144, minY: 64, maxY: 66 };
const HOLE = { result: "hole", at: { x: 0, y: 64, z: -88 } };
const UNREADABLE = { result: "unreadable", detail: "A torn\0 chunk." };

/** Ann's island, and Sam's to its west. */
async function createNeighbours() {
  const world = await createSkyWorld();
  const ann = await world.found("Ann", "azure", ANCHORED);
  const sam = await world.found("Sam", "scarlet", ANCHORED);
  const refuses = (who, command, input, code) =>
    expect(world.act(who, command, input)).rejects.toEqual(refusal(code));
  const told = async (kind) =>
    (await world.db.select().from(notifications))
      .filter((notice) => notice.kind === kind)
      .map(({ player }) => player);
  return { world, ann, sam, refuses, told };
}

async function createSite() {
  const setting = await createNeighbours();
  const { world, ann, sam } = setting;
  const { bridge } = await world.act(ann.player, openSite, { island: sam.island });
  const check = (verdict, more) => world.report({ type: "deck", bridge, verdict, ...more });
  async function attempt(verdict) {
    world.advance(30_000);
    return check(verdict, await world.act(ann.player, askValidation));
  }
  return { ...setting, bridge, check, attempt, row: () => findBridge(world.db, bridge) };
}

test("a site joins two neighbours that both have anchors, once", async () => {
  const { world, ann, sam, refuses, told } = await createNeighbours();
  const eve = await world.found("Eve", "azure");
  const max = await world.found("Max", "emerald", ANCHORED);
  await refuses(ann.player, openSite, { player: "Ann" }, "sky_own_island");
  await refuses(ann.player, openSite, { player: "Eve" }, "sky_other_has_no_anchors");
  await refuses(eve.player, openSite, { player: "Ann" }, "sky_no_anchors");
  await refuses(ann.player, openSite, { island: max.island }, "sky_not_neighbours");
  await refuses(ann.player, openSite, { island: 2 ** 40 }, "sky_unknown_island");
  await refuses(ann.player, askValidation, {}, "sky_no_site");

  const { bridge } = await world.act(ann.player, openSite, { player: "Sam" });
  expect(await told("sky_site_opened")).toEqual([sam.player]);
  await refuses(sam.player, openSite, { player: "Ann" }, "sky_already_joined");
  for (const command of [askValidation, cancelSite])
    await refuses(max.player, command, { bridge }, "sky_not_your_bridge");
  await world.act(max.player, openSite, { player: "Sam" });
  await refuses(sam.player, askValidation, {}, "sky_several_sites");
});

test("an island can keep an unwanted site away", async () => {
  const { world, ann, sam, refuses } = await createNeighbours();
  const pest = await world.recruit(ann.player, "Pest");
  const toSam = { island: sam.island };
  await world.act(sam.player, "changeSettings", { isOpen: false });
  await refuses(ann.player, openSite, toSam, "sky_site_closed");
  await world.act(sam.player, "changeSettings", { isOpen: true });
  await world.act(sam.player, "banPlayer", { player: pest });
  await refuses(ann.player, openSite, toSam, "sky_site_banned");
  await world.act(sam.player, "unbanPlayer", { player: pest });

  const { revision } = await world.state();
  const site = await world.act(ann.player, openSite, toSam);
  await refuses(pest, cancelSite, site, "sky_leaders_only");
  await world.act(sam.player, cancelSite, site);
  expect((await world.state(revision)).gone.bridges).toEqual([site.bridge]);
  await refuses(pest, openSite, toSam, "sky_reopen_too_soon");

  world.advance(60 * 60_000);
  for (let slips = 0; slips < 2; slips++)
    await world.act(pest, cancelSite, await world.act(pest, openSite, toSam));
  await refuses(pest, openSite, toSam, "sky_reopen_too_soon");
});

test("only an attempt validates, and attempts are 30 seconds apart for both islands", async () => {
  const { world, ann, sam, refuses, told, check, attempt, row } = await createSite();
  await check(HOLE);
  await check(VALID);
  expect(await row()).toMatchObject({ status: "site", verdict: null });

  await attempt(HOLE);
  expect(await check(VALID, { attempt: 1 })).toEqual({ recorded: 0 });
  expect(await told("sky_deck_failed")).toEqual([ann.player]);
  world.advance(29_000);
  await refuses(sam.player, askValidation, {}, "sky_attempt_too_soon");

  const further = { result: "narrow", at: { x: -3, y: 64, z: -87 } };
  await check(further);
  expect(await row()).toMatchObject({ verdict: further });
  await check(VALID);
  expect(await row()).toMatchObject({ status: "site", verdict: null });

  await attempt(UNREADABLE);
  expect(await row()).toMatchObject({ attemptAnswered: 2, verdict: { detail: "A torn chunk." } });
  await attempt(VALID);
  expect((await world.state()).bridges).toMatchObject([
    { status: "validated", attemptAnswered: 3, deck: { minY: 64, maxY: 66 } },
  ]);
});

test("a bridge is announced once, counts while it is whole, and survives an unreadable chunk", async () => {
  const { world, ann, sam, bridge, refuses, told, check, attempt, row } = await createSite();
  const counted = async () =>
    (await factionSheets(world.db, await skyblockSettings(world.db))).map((one) => one.bridges);
  await world.act(ann.player, "changeSettings", { name: "Eden" });
  await world.db.update(players).set({ private: true });
  await attempt(VALID);
  await check(UNREADABLE);
  expect(await counted()).toEqual([1, 1, 0, 0]);
  await refuses(ann.player, cancelSite, { bridge }, "sky_already_validated");

  await check(HOLE);
  await check(HOLE);
  expect(await row()).toMatchObject({ status: "site", verdict: HOLE });
  expect((await told("sky_deck_broken")).sort()).toEqual([ann.player, sam.player].sort());
  expect(await counted()).toEqual([0, 0, 0, 0]);

  await world.act(ann.player, cancelSite, { bridge });
  const again = await world.act(ann.player, openSite, { island: sam.island });
  await check(VALID, await world.act(sam.player, askValidation, again));
  expect(await counted()).toEqual([1, 1, 0, 0]);
  const en =
    "New bridge! Eden (Azure) and Island no. 2 (Scarlet) are now joined by a deck of 48 blocks.";
  expect(await world.db.select().from(announcements)).toMatchObject([
    { texts: { en }, channels: ["game"], link: `/skyblock/bridges/${bridge}` },
  ]);
});

test("a picture that is damaged or out of place is left out, and its verdict still counts", async () => {
  const { world, ann, check, row } = await createSite();
  const frame = { minX: -32, minZ: -92, width: 48, depth: 9 };
  const surface = packSurface(frame, () => [{ block: "minecraft:stone", topY: 64, bottomY: 64 }]);
  expect(await check(HOLE, { surface: { ...surface, minZ: 0 } })).toEqual({ recorded: 0 });
  await check(HOLE, {
    ...(await world.act(ann.player, askValidation)),
    surface: { ...surface, width: 5 },
  });
  expect(await row()).toMatchObject({ verdict: HOLE, pictureHash: null });
  expect(await check(HOLE, { surface })).toEqual({ recorded: 1 });
  expect(await check(HOLE, { surface })).toEqual({ recorded: 0 });
});
