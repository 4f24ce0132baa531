import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { accounts } from "@/lib/core/auth/tables";
import { readInbox } from "@/lib/core/inbox/inbox";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres, refusal } from "@/test/world";
import { recordStatus } from "../link/status";
import { bridges } from "../tables";
import { createIsland } from "./commands";
import { deletionCode } from "./delete";
import { invitationsTo, lastTripOf, membersOf } from "./queries";

async function setUp(options) {
  const world = await createSkyWorld(options);
  return Object.assign(world, {
    refuses: (code, ...call) => expect(world.act(...call), code).rejects.toEqual(refusal(code)),
    inbox: async (player) => (await readInbox(world.db, player)).rows.map(({ kind }) => kind),
    roles: async (island) =>
      (await membersOf(world.db, island)).map(({ name, role }) => `${name} ${role}`),
    trips: async () => (await world.state()).trips,
  });
}

const outcomesOf = async (attempts) =>
  (await Promise.allSettled(attempts)).map(({ reason }) => reason?.code ?? reason ?? "done").sort();

test("a faction is for good, and gives an island its quadrant once a server is ready", async () => {
  const world = await setUp({ isHosted: false });
  const ann = await world.join("Ann");
  await world.refuses("sky_no_faction", ann, "createIsland");
  await world.act(ann, "chooseFaction", { faction: "scarlet" });
  await world.refuses("sky_faction_chosen", ann, "chooseFaction", { faction: "amber" });
  await world.refuses("sky_unavailable", ann, "createIsland");

  await recordStatus(world, world.server, { readiness: "ready" });
  await world.publish({ "skyblock.yml": "gap: 32" });
  const { island, hasChest } = await world.act(ann, "createIsland");
  expect(hasChest).toBe(true);
  expect(await world.island(island)).toMatchObject({ column: -1, row: -1, zoneSide: 28 });
  await world.refuses("sky_has_island", ann, "createIsland");

  await world.publish({ "skyblock.yml": "gap: 64" });
  expect((await world.state()).rules.layout.gap).toBe(32);
  const bob = await world.enlist("Bob");
  await expect(createIsland(world, world.asPlayer(ann), bob, {})).rejects.toEqual(
    refusal("forbidden"),
  );
  await turnOff(world, "skyblock");
  await world.refuses("not_found", bob, "createIsland");
});

test("an invitation lasts two minutes, and chooses no faction by itself", async () => {
  const world = await setUp();
  const { player: ann, island } = await world.found("Ann");
  await world.found("Cat");
  await world.enlist("Dan", "amber");
  const bob = await world.join("Bob");
  for (const [player, code] of [
    ["ann", "sky_self"],
    ["Cat", "sky_other_has_island"],
    ["Dan", "sky_other_faction"],
    ["No\0body", "unknown_player"],
  ])
    await world.refuses(code, ann, "invitePlayer", { player });

  await world.act(ann, "invitePlayer", { player: "bob" });
  world.advance(2 * MINUTE_MS - 1);
  await world.refuses("sky_already_invited", ann, "invitePlayer", { player: "Bob" });
  await world.refuses("sky_no_faction", bob, "acceptInvitation");
  await world.refuses("sky_other_faction", bob, "acceptInvitation", { faction: "amber" });
  world.advance(1);
  await world.refuses("sky_no_invitation", bob, "acceptInvitation", { faction: "azure" });

  await world.act(ann, "invitePlayer", { player: "Bob" });
  await world.act(bob, "declineInvitation");
  await world.act(ann, "invitePlayer", { player: "Bob" });
  await world.act(bob, "acceptInvitation", { faction: "azure" });
  expect(await world.roles(island)).toEqual(["Ann OWNER", "Bob MEMBER"]);
  expect(await world.inbox(ann)).toEqual(["sky_joined", "sky_declined"]);
});

test("roles decide who may remove, ban and promote whom", async () => {
  const world = await setUp();
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob", "CO_OWNER");
  await world.recruit(ann, "Cat", "CO_OWNER");
  const dan = await world.recruit(ann, "Dan");
  const { player: eve } = await world.found("Eve");
  const fay = await world.join("Fay");

  for (const command of ["invitePlayer", "kickMember", "banPlayer", "changeSettings"])
    await world.refuses("sky_leaders_only", dan, command, { player: "Fay" });
  for (const command of ["kickMember", "banPlayer"])
    for (const player of ["Ann", "Cat"])
      await world.refuses("sky_outranked", bob, command, { player });
  for (const command of ["setRole", "handOver", "deleteIsland"])
    await world.refuses("sky_owner_only", bob, command, { player: dan, role: "MEMBER", island });
  for (const role of ["OWNER", "co_owner", "COOWNER", "MEMBER "])
    await world.refuses("sky_unknown_role", ann, "setRole", { player: dan, role });
  await world.refuses("sky_not_a_member", eve, "kickMember", { player: dan });
  await world.refuses("sky_ban_member", ann, "banPlayer", { player: dan });
  await world.refuses("sky_owner_stays", ann, "leaveIsland");

  await world.act(bob, "kickMember", { player: dan });
  await world.act(bob, "invitePlayer", { player: fay });
  await world.act(ann, "setRole", { player: bob, role: "MEMBER" });
  expect(await invitationsTo(world.db, fay, world.now())).toEqual([]);
  await world.act(ann, "handOver", { player: bob });
  // A dialog that was left open on another island.
  await world.refuses("sky_unknown_island", ann, "leaveIsland", { island: island + 1 });
  await world.act(ann, "leaveIsland");
  expect(await world.roles(island)).toEqual(["Bob OWNER", "Cat CO_OWNER"]);
  expect((await world.island(island)).owner.name).toBe("Bob");
  expect((await world.inbox(dan))[0]).toBe("sky_kicked");
  expect((await world.inbox(bob)).slice(0, 3)).toEqual([
    "sky_left",
    "sky_handed_over",
    "sky_demoted",
  ]);
});

test("a visit needs an island that is ready and open, and no ban", async () => {
  const world = await setUp();
  const [ann, bob] = [await world.enlist("Ann"), await world.join("Bob")];
  const { island, trip } = await world.act(ann, "createIsland");
  await world.refuses("sky_not_ready", bob, "visitIsland", { island });
  await world.refuses("sky_other_has_no_island", ann, "visitIsland", { player: "Bob" });
  await world.refuses("sky_unknown_island", bob, "visitIsland", { island: 2 ** 40 });
  await world.report(
    { type: "built", island, realm: "sky" },
    { type: "trip", trip, result: "done" },
  );

  await world.act(bob, "visitIsland", { player: "Ann" });
  expect(await world.trips()).toMatchObject([{ player: bob, to: { island }, setsSpawn: false }]);
  await world.act(ann, "banPlayer", { player: "Bob" });
  expect(await world.trips()).toEqual([]);
  await world.refuses("sky_guest_banned", ann, "invitePlayer", { player: "Bob" });
  await world.join("Robert", {}, bob);
  await world.refuses("sky_banned", bob, "visitIsland", { island });
  await world.act(ann, "unbanPlayer", { player: "Robert" });

  await world.act(ann, "changeSettings", { isOpen: false });
  await world.refuses("sky_closed", bob, "visitIsland", { island });
  const account = { name: "Bob", role: "staff", passwordHash: "", createdAt: world.now() };
  await world.db.insert(accounts).values({ ...account, player: bob });
  await world.refuses("sky_closed", bob, "visitIsland", { island });
  await world.publish({ "skyblock.yml": "spared: team" });
  await world.act(bob, "visitIsland", { island });

  world.advance(MINUTE_MS);
  expect(await world.trips()).toEqual([]);
  expect((await lastTripOf(world.db, bob, world.now())).result).toBe("lapsed");
});

test("going home sets the spawn point once, and asks for a platform in an open realm", async () => {
  const world = await setUp({ skyblock: "end: true" });
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  for (const [result, setsSpawn] of [
    ["offline", true],
    ["done", true],
    ["done", false],
  ]) {
    const { trip } = await world.act(bob, "goHome");
    expect(await world.trips()).toMatchObject([{ setsSpawn }]);
    await world.report({ type: "trip", trip, result });
  }

  await world.act(bob, "goHome");
  await turnOff(world, "skyblock");
  await turnOn(world, "skyblock");
  expect(await world.trips()).toEqual([]);
  await world.act(bob, "goHome");
  expect(await world.trips()).toMatchObject([{ setsSpawn: true }]);

  await world.refuses("sky_nether_closed", bob, "goHome", { realm: "nether" });
  expect(await world.act(bob, "goHome", { realm: "end" })).toMatchObject({ isBuilt: false });
  expect((await world.state()).islands[0].realms).toEqual({
    wanted: ["sky", "end"],
    built: ["sky"],
  });
  await world.report({ type: "blocked", island, realm: "end", detail: "It has blocks." });
  expect(await world.island(island)).toMatchObject({ realmsBuilt: ["sky", "end"] });
  expect((await lastTripOf(world.db, bob, world.now())).result).toBe("waiting");
});

test("a name stays as it was written, a frozen player only travels, and spam is refused", async () => {
  const world = await setUp();
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  await world.act(ann, "changeSettings", { name: ' <red>L\'île\n"$(x)" 🌴 ' });
  await world.act(ann, "changeSettings", { isPvp: true });
  expect(await world.island(island)).toMatchObject({
    name: '<red>L\'île "$(x)" 🌴',
    isPvp: true,
    isOpen: true,
  });
  for (const name of ["a\0", "\ud83c", "§cRed", "\u202eabc", "\u200b\u3164", "x".repeat(33)])
    await world.refuses("sky_bad_name", ann, "changeSettings", { name });
  expect((await world.act(ann, "changeSettings", { name: " " })).name).toBeNull();

  await updatePlayer(world.db, bob, { frozen: true });
  await world.refuses("account_frozen", bob, "leaveIsland");
  await world.refuses("counterparty_frozen", ann, "handOver", { player: bob });
  await world.act(bob, "goHome");
  expect(await world.act(bob, "setBorder")).toEqual({ isShown: false });

  const cat = await world.join("Cat");
  world.advance(HOUR_MS);
  for (let sent = 0; sent < 30; sent++) {
    await world.act(ann, "invitePlayer", { player: cat });
    await world.act(ann, "cancelInvitation", { player: cat });
  }
  world.advance(MINUTE_MS);
  await world.refuses("rate_limited", ann, "banPlayer", { player: cat });
});

test("a deleted island frees its members at once, and its cell only when it is cleared", async () => {
  const world = await setUp();
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  const { island: next } = await world.found("Cat");
  const site = { fromId: next, toId: island, openedBy: ann, openedAt: world.now() };
  const [bridge] = await world.db.insert(bridges).values(site).returning();
  const { revision } = await world.state();
  const code = deletionCode(await world.island(island));

  for (const typed of [{}, { confirmation: "" }, { confirmation: "An" }, { code: code + 1 }])
    await world.refuses("sky_not_confirmed", ann, "deleteIsland", { island, ...typed });
  await world.refuses("sky_unknown_island", ann, "deleteIsland", { island: next, code });
  expect(await world.report({ type: "cleared", island })).toEqual({ recorded: 0 });
  await world.act(ann, "deleteIsland", { island, confirmation: " ann " });
  const changed = await world.state(revision);
  expect(changed.islands[0]).toMatchObject({ id: island, status: "clearing", members: [] });
  expect(changed.gone.bridges).toEqual([bridge.id]);
  expect((await world.inbox(bob))[0]).toBe("sky_deleted");

  const bobs = await world.act(bob, "createIsland");
  expect(await world.island(bobs.island)).toMatchObject({ rank: 2, hasChest: true });
  await world.refuses("sky_not_ready", bob, "deleteIsland", { ...bobs, confirmation: "Bob" });
  await world.report({ type: "cleared", island });
  expect(await world.db.$count(bridges, eq(bridges.id, bridge.id))).toBe(0);
  await world.refuses("sky_too_soon", ann, "createIsland");
  world.advance(HOUR_MS);
  const anns = await world.act(ann, "createIsland");
  expect(await world.island(anns.island)).toMatchObject({ rank: 0, hasChest: false, level: 1 });
});

describeOnPostgres("at the same instant, on two instances", () => {
  test("six seats are taken at most, a cell goes to one island, and a player to one", async () => {
    const world = await setUp();
    const other = await world.otherInstance();
    await turnOn(other, "skyblock");
    const { player: ann, island } = await world.found("Ann");
    const guests = [];
    for (const name of "ABCDEFGH") {
      guests.push(await world.enlist(`Guest${name}`));
      await world.act(ann, "invitePlayer", { player: guests.at(-1) });
    }
    expect(await outcomesOf(guests.map((guest) => world.act(guest, "acceptInvitation")))).toEqual([
      ...Array(5).fill("done"),
      ...Array(3).fill("sky_full"),
    ]);

    const twice = guests.flatMap((guest) =>
      [world, other].map((site) => createIsland(site, world.asPlayer(guest), guest, {})),
    );
    expect(await outcomesOf(twice)).toEqual([
      ...Array(3).fill("done"),
      ...Array(13).fill("sky_has_island"),
    ]);
    const { islands } = await world.state();
    expect(new Set(islands.map(({ cell }) => `${cell.column} ${cell.row}`)).size).toBe(4);

    const [, heir] = await membersOf(world.db, island);
    const raced = await outcomesOf([
      world.act(ann, "handOver", { player: heir.uuid }),
      world.act(heir.uuid, "leaveIsland"),
    ]);
    expect(raced.filter((outcome) => outcome === "done")).toHaveLength(1);
    expect((await world.roles(island))[0]).toMatch(/ OWNER$/);
  });
});
