import { expect, test } from "vitest";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { recordContact } from "@/lib/link/servers/contacts";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import { addMember } from "@/test/accounts";
import { turnOff, turnOn } from "@/test/modules";
import { createNewsWorld, decide } from "@/test/skyblock-news";
import { refusal } from "@/test/world";
import { concernsOfSky } from "../admin/concerns";
import { askValidation, openSite, reopenSite } from "../bridges/commands";
import { factionSheets } from "../levels/factions";
import { skyblockSettings } from "../settings";
import { closeWar, openWar } from "./commands";

const PEACE = "The war in SkyBlock is over. Validated bridges are protected.";
const NOTHING = { site: [], game: [] };
const warIn = async (world) => (await world.state()).rules.war;

test("staff with the right open one war at a time, and a stale form closes no other", async () => {
  const world = await createNewsWorld();
  const [without, mod] = [
    await addMember(world, "Helper", "staff", ["grant"]),
    await addMember(world, "Mod", "staff", ["take"]),
  ];
  const refuses = (code, ...call) => expect(decide(world, ...call)).rejects.toEqual(refusal(code));
  await refuses("forbidden", openWar, {}, without.actor);
  await refuses("reason_required", openWar, { reason: "" });
  await refuses("invalid_input", openWar, { minutes: 0 });

  const both = await Promise.allSettled([1, 2].map(() => decide(world, openWar, {}, mod.actor)));
  expect(both.map(({ reason }) => reason?.code).sort()).toEqual(["sky_war_open", undefined]);
  const opened = expect.stringContaining("ends in 2 hours! Bridges cannot be destroyed.");
  expect(await world.news()).toEqual({ site: [opened], game: [opened] });
  await refuses("forbidden", closeWar, { war: 1 }, without.actor);
  await decide(world, closeWar, { war: 1 }, mod.actor);
  await refuses("sky_war_over", closeWar, { war: 1 });
  expect(await world.news()).toEqual({ site: [PEACE], game: [PEACE] });

  await decide(world, openWar, { minutes: null, breaksBridges: true }, world.server);
  await refuses("sky_war_over", closeWar, { war: 1 });
  world.advance(30 * DAY_MS);
  const untimed = expect.stringContaining("staff close it! Validated bridges can be destroyed.");
  expect(await world.news()).toEqual({ site: [untimed], game: [untimed] });
  expect(await warIn(world)).toEqual({ id: 2, endsAt: null, breaksBridges: true });
  const { rows } = await readAuditLog(world.db, {});
  const t = translatorFor("en");
  expect(rows.slice(0, 3).map((row) => t(`staff.actions.${row.action}`, row.detail))).toEqual([
    "opened war #2 in SkyBlock, with no timer, with bridges breakable",
    "closed war #1 in SkyBlock",
    "opened war #1 in SkyBlock, for 120 min, with bridges protected",
  ]);

  await turnOff(world, "skyblock");
  await turnOn(world, "skyblock");
  expect(await warIn(world)).toBeNull();
  expect(await world.news()).toEqual({ site: [PEACE], game: [PEACE] });
});

test("a war ends at its time, and its end is told once, whatever was down", async () => {
  const world = await createNewsWorld({ skyblock: "war_minutes: 60\nwar_breaks_bridges: true" });
  await decide(world, openWar);
  await world.news({ isGameUp: false });
  world.advance(40 * MINUTE_MS);
  expect((await world.news()).game).toEqual([
    expect.stringContaining("ends in 20 minutes! Validated bridges can be destroyed."),
  ]);
  world.advance(20 * MINUTE_MS - 1);
  const { revision, rules } = await world.state();
  expect(rules.war).toMatchObject({ id: 1 });
  world.advance(1);
  expect((await world.state(revision)).rules.war).toBeNull();
  world.advance(HOUR_MS);
  expect(await world.news()).toEqual({ site: [PEACE], game: [PEACE] });
  expect(await world.news()).toEqual(NOTHING);

  // Staff are quicker than the job.
  await decide(world, openWar);
  world.advance(HOUR_MS);
  await decide(world, openWar);
  const opened = expect.stringContaining("ends in 1 hour!");
  expect(await world.news()).toEqual({ site: [opened, PEACE, opened], game: [opened] });
});

test("admins are warned of a bridge that is too old for war", async () => {
  const world = await createNewsWorld();
  async function concernsWith(modules) {
    await recordContact(world, world.server.id, { fileAccess: "local", modules });
    return (await concernsOfSky(world, "en")).filter(({ text }) => text.includes("breakable"));
  }
  expect(await concernsWith(["skyblock"])).toHaveLength(1);
  expect(await concernsWith(["skyblock", "skyblock_seasons"])).toEqual([]);
});

test("a cut bridge counts again once validated, and a littered one can be reopened", async () => {
  const world = await createNewsWorld({ skyblock: "validation_wait_seconds: 0" });
  const ann = await world.found("Ann", "azure", { anchors: "placed" });
  const sam = await world.found("Sam", "scarlet", { anchors: "placed" });
  const bob = await world.recruit(ann.player, "Bob");
  const { bridge } = await world.act(ann.player, openSite, { island: sam.island });
  const valid = { result: "valid", length: 48, width: 3, blocks: 144, minY: 64, maxY: 64 };
  const find = (verdict, more?) => world.report({ type: "deck", bridge, verdict, ...more });
  const validate = async () => find(valid, await world.act(bob, askValidation));
  const counted = async () =>
    (await factionSheets(world.db, await skyblockSettings(world.db)))[0].bridges;
  const reopen = (player) => world.act(player, reopenSite, { bridge }).catch(({ code }) => code);
  const fight = async (breaksBridges, meanwhile?) => {
    const opened = await decide(world, openWar, { breaksBridges });
    await meanwhile?.();
    await decide(world, closeWar, opened);
  };

  await validate();
  await fight(false);
  expect(await reopen(ann.player)).toBe("sky_not_reopenable");
  await fight(true);
  await find({ result: "hole", at: { x: 0, y: 64, z: -88 } });
  await find(valid);
  expect(await counted()).toBe(0);
  await validate();
  expect([await counted(), await reopen(ann.player)]).toEqual([1, "sky_not_reopenable"]);

  await fight(true);
  expect(await reopen(bob)).toBe("sky_leaders_only");
  expect([await reopen(sam.player), await counted()]).toEqual([{ bridge }, 0]);
  await fight(true, validate);
  expect(await reopen(ann.player)).toEqual({ bridge });
});
