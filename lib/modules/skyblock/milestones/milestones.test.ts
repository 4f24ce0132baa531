import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { readInbox } from "@/lib/core/inbox/inbox";
import { jobTurn } from "@/lib/core/ledger/command";
import { operations } from "@/lib/core/ledger/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS } from "@/lib/platform/base/time";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { turnOn } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres } from "@/test/world";
import { recordCounts } from "../levels/rescore";
import { runAction } from "../link/actions";
import { movePlayer } from "../staff/move-player";
import { removeIsland, restoreIsland } from "../staff/records";
import { lockSky } from "../store/sky";
import { claimMilestones } from "./claim";
import { matchClaims, rungOf } from "./ladder";
import { readMilestones } from "./route";

const PACK = "pack:nature_pack";
const REWARD = "{ credits: 10, items: { torch: 8 }, packs: { nature_pack: 1 } }";
const fileWith = (...levels) =>
  `milestones:\n${levels.map((level) => `  "${level}": ${REWARD}\n`).join("")}`;

async function setUp() {
  const world = await createSkyWorld({ skyblock: fileWith(5, 10, 15) });
  const asStaff = () => ({ actor: OPERATOR, idempotencyKey: randomUUID() });
  return Object.assign(world, {
    asStaff,
    decide: (command, input) => command(world, asStaff(), { reason: "Asked", ...input }),
    /** The levels that were claimed, or the code of the refusal. */
    claim: (player, level?, site = world) =>
      claimMilestones(site, world.asPlayer(player), player, { level }).then(
        ({ milestones }) => milestones,
        (error) => error.code ?? Promise.reject(error),
      ),
    packs: async (player) => (await world.vault(player))[PACK] ?? 0,
    track: async (player) =>
      (await readMilestones(world, { player })).milestones.map(
        ({ level, state, claimedBy }) => `${level} ${claimedBy?.name ?? state}`,
      ),
  });
}

test.each([
  ["nothing changes", [5, 10, 15], { 5: 5, 10: 10 }],
  ["one is added", [5, 7, 10, 15], { 5: 5, 10: 10 }],
  ["one is removed", [5, 15], { 5: 5 }],
  ["one is removed, and another is added far away", [10, 15, 60], { 10: 10 }],
  ["one is moved", [5, 12, 15], { 5: 5, 12: 10 }],
  ["all are moved", [6, 12, 18], { 6: 5, 12: 10 }],
  ["they come more often", [4, 8, 12, 16], { 4: 5, 8: 10 }],
])("claims keep their milestones when %s", (_, ladder, expected) => {
  const claims = [10, 5].map((level) => rungOf([5, 10, 15], level));
  const matched = [...matchClaims(ladder, claims)].map(([rung, { level }]) => [rung, level]);
  expect(Object.fromEntries(matched)).toEqual(expected);
});

test("a milestone is announced with its level, stays reached, and is paid once", async () => {
  const world = await setUp();
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  async function build(blocks) {
    const row = await world.island(island);
    await jobTurn(world, async (turn) =>
      recordCounts(turn, await lockSky(turn), row, { "minecraft:stone": blocks }),
    );
  }
  const told = async (player) =>
    (await readInbox(world.db, player)).rows
      .filter(({ kind }) => /level|milestone/.test(kind))
      .map(({ kind, amount }) => `${kind} ${amount}`)
      .reverse();

  expect(await world.claim(await world.enlist("Lone"))).toBe("sky_no_island");
  expect(await world.claim(ann)).toBe("sky_no_milestone");
  for (const blocks of [100, 1393, 2200, 8000, 0, 8000, 0]) await build(blocks);
  const levels = ["sky_level 2", "sky_milestone 5", "sky_level 6", "sky_milestone 11"];
  expect(await told(bob)).toEqual(levels);

  world.advance(400 * DAY_MS);
  expect(await world.claim(bob, 15)).toBe("sky_milestone_ahead");
  expect(await world.claim(bob, 6)).toBe("sky_unknown_milestone");
  const request = { player: bob, action: "claim_milestone", input: { level: 10 } };
  expect(await runAction(world, world.asServer(), request)).toEqual({
    island,
    milestones: [10],
    reward: { credits: 10, items: { "minecraft:torch": 8 }, packs: { nature_pack: 1 } },
  });
  expect(await world.claim(ann, 10)).toBe("sky_milestone_claimed");
  expect(await world.track(ann)).toEqual(["5 claimable", "10 Bob", "15 ahead"]);
  expect([await told(ann), await told(bob)]).toEqual([
    [...levels, "sky_milestones_claimed 1"],
    levels,
  ]);

  const [paid] = await world.db
    .select()
    .from(operations)
    .where(eq(operations.kind, "sky_milestone"));
  expect(await world.packs(bob)).toBe(1);
  await world.decide(reverseOperation, { operation: paid.id });
  expect(await world.packs(bob)).toBe(0);
  expect(await world.claim(bob, 10)).toBe("sky_milestone_claimed");

  await freezePlayer(world, world.asStaff(), bob, { frozen: true, reason: "Asked" });
  expect(await world.claim(bob)).toBe("account_frozen");
  await world.publish({ "skyblock.yml": fileWith(3, 5, 9, 15) });
  expect(await world.track(ann)).toEqual(["3 claimable", "5 claimable", "9 Bob", "15 ahead"]);
  expect(await world.claim(ann, 3)).toEqual([3]);

  await chooseMode(world, OPERATOR, "mirror");
  expect(await world.claim(ann)).toBe("mirror_mode");
  expect(await world.track(ann)).toContain("5 claimable");
});

test("a player has each milestone once, whatever becomes of their island", async () => {
  const world = await setUp();
  // An island of a version without milestones has nothing but its best level.
  const { player: ann, island: first } = await world.found("Ann", "azure", { bestLevel: 10 });
  expect(await world.claim(ann)).toEqual([5, 10]);
  await world.decide(removeIsland, { island: first });
  await world.decide(restoreIsland, { island: first, owner: "Ann" });
  const bob = await world.recruit(ann, "Bob");
  expect(await world.claim(bob)).toBe("sky_no_milestone");

  await world.act(ann, "deleteIsland", { island: first, confirmation: "Ann" });
  await world.report({ type: "cleared", island: first });
  expect(await world.island(first)).toBeUndefined();
  world.advance(DAY_MS);
  const { island: second } = await world.act(ann, "createIsland");
  await world.report({ type: "built", island: second, realm: "sky" });
  await world.setIsland(second, { bestLevel: 15 });
  expect(await world.track(ann)).toEqual(["5 had", "10 had", "15 claimable"]);
  expect(await world.claim(ann)).toEqual([15]);
  expect(await world.claim(ann)).toBe("sky_milestone_had");

  // Bob finds what remains, and that uses up his own turn.
  await world.act(ann, "invitePlayer", { player: bob });
  await world.act(bob, "acceptInvitation");
  expect(await world.claim(bob, 5)).toEqual([5]);
  await world.decide(movePlayer, { player: bob, faction: "amber", fate: "leave" });
  const { island: third } = await world.act(bob, "createIsland");
  await world.setIsland(third, { bestLevel: 15 });
  expect(await world.claim(bob, 5)).toBe("sky_milestone_had");
  expect(await world.claim(bob)).toEqual([10, 15]);
  expect(await world.track(ann)).toEqual(["5 Bob", "10 had", "15 Ann"]);
  expect([await world.packs(ann), await world.packs(bob)]).toEqual([3, 3]);
});

test("a plugin is neither promised nor told of a pack that cannot be paid", async () => {
  const skyblock = 'milestones: { "5": { credits: 10, packs: { gone: 1, nature: 1 } } }';
  const world = await createSkyWorld({ skyblock });
  const { player } = await world.found("Ann", "azure", { bestLevel: 5 });
  const [promised] = (await readMilestones(world, { player })).milestones;
  const paid = await world.act(player, claimMilestones);
  expect([promised.reward.packs, paid.reward.packs]).toEqual([{ nature: 1 }, { nature: 1 }]);
});

describeOnPostgres("on two instances", () => {
  test("members who click together are paid each milestone once between them", async () => {
    const world = await setUp();
    const other = await world.otherInstance();
    await turnOn(other, "skyblock");
    const { player: ann } = await world.found("Ann", "azure", { bestLevel: 15 });
    const crew = [ann, await world.recruit(ann, "Bob"), await world.recruit(ann, "Cat")];
    const clicks = crew.flatMap((player) => [
      world.claim(player, 10),
      world.claim(player, undefined, other),
    ]);
    const outcomes = await Promise.all(clicks);
    expect(
      outcomes
        .filter(Array.isArray)
        .flat()
        .sort((a, b) => a - b),
    ).toEqual([5, 10, 15]);
    for (const refused of outcomes.filter((one) => !Array.isArray(one)))
      expect(["sky_milestone_claimed", "sky_no_milestone"]).toContain(refused);
    const packs = await Promise.all(crew.map(world.packs));
    expect(packs[0] + packs[1] + packs[2]).toBe(3);
  });
});
