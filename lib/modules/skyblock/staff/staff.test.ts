import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { accounts } from "@/lib/core/auth/tables";
import { concernsOfModules } from "@/lib/core/module-api/concerns";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { removeServer, revokeKey } from "@/lib/link/servers/manage";
import { OPERATOR } from "@/lib/platform/base/actor";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { addMember } from "@/test/accounts";
import { createSkyWorld } from "@/test/skyblock";
import { nameHost } from "../admin/name-host";
import { membersOf, skyPlayerOf } from "../islands/queries";
import { recordStatus } from "../link/status";
import { hostState } from "../views/host-state";
import { movePlayer } from "./move-player";
import { searchIslands } from "./queries";
import { clearIsland, removeIsland, restoreIsland } from "./records";
import { rebuildStarter, rescanIsland, unnameIsland } from "./repairs";

async function createStaffWorld(options?) {
  const world = await createSkyWorld(options);
  const decide = (command, input, actor = OPERATOR) =>
    command(world, { actor, idempotencyKey: randomUUID() }, { reason: "Asked", ...input });
  return Object.assign(world, {
    decide,
    refusalOf: (...call) => decide(...call).catch(({ code }) => code),
    crewOf: async (island) =>
      (await membersOf(world.db, island)).map(({ name, role }) => `${name} ${role}`),
    /** SkyBlock's lines of the audit log, as the page words them. */
    async audited() {
      const { rows } = await readAuditLog(world.db, {});
      const t = translatorFor("en");
      return rows
        .filter(({ action }) => action.startsWith("sky_"))
        .map(
          (row) =>
            `${t(`staff.actions.${row.action}`, row.detail)} ${row.player?.name ?? row.subject}`,
        )
        .reverse();
    },
  });
}

test("a move says what becomes of the island, and does just that", async () => {
  const world = await createStaffWorld();
  const { player: ann, island } = await world.found("Ann");
  const [bob, cat] = [await world.recruit(ann, "Bob"), await world.recruit(ann, "Cat", "CO_OWNER")];
  const move = (player, fate, faction = "amber") =>
    world.refusalOf(movePlayer, { player, faction, fate });

  expect(await move(await world.join("New"), "none")).toBe("sky_player_has_no_faction");
  expect(await move(ann, "hand_over", "azure")).toBe("sky_same_faction");
  expect(await move(ann, "leave")).toBe("sky_fate_changed");
  await move(ann, "hand_over");
  expect(await world.crewOf(island)).toEqual(["Cat OWNER", "Bob MEMBER"]);
  await move(bob, "leave");
  expect(await move(cat, "hand_over")).toBe("sky_fate_changed");
  await move(cat, "remove");
  expect(await world.island(island)).toMatchObject({ status: "kept", faction: "azure" });
  expect(await skyPlayerOf(world.db, ann)).toMatchObject({ faction: "amber", hasHadChest: true });
  expect(await world.audited()).toEqual([
    "moved from the Azure to the Amber faction, handing island #1 over, the player Ann",
    "moved from the Azure to the Amber faction, and off island #1, the player Bob",
    "moved from the Azure to the Amber faction, removing the record of island #1, the player Cat",
  ]);
});

test("a removed island keeps its cell until it is restored or erased", async () => {
  const world = await createStaffWorld();
  const counts = { "minecraft:stone": 100 };
  const { player: ann, island } = await world.found("Ann", "azure", { counts });
  const bob = await world.recruit(ann, "Bob");
  await world.recruit(ann, "Cat", "CO_OWNER");
  const confirmed = { island, confirmation: String(island) };
  expect(await world.refusalOf(clearIsland, confirmed)).toBe("sky_status_changed");

  await world.decide(removeIsland, { island });
  const { island: second } = await world.act(bob, "createIsland");
  expect(await world.island(second)).toMatchObject({ rank: 1 });
  const found = await searchIslands(world.db, { q: "CAT", only: "kept" });
  expect(found).toMatchObject([{ id: island, owner: { name: "Ann" } }]);

  expect(await world.refusalOf(restoreIsland, { island, owner: "Bob" })).toBe("sky_owner_unfit");
  const { revision } = await world.state();
  await world.decide(restoreIsland, { island, owner: "Cat" });
  expect(await world.crewOf(island)).toEqual(["Cat OWNER", "Ann CO_OWNER"]);
  expect((await world.state(revision)).islands).toMatchObject([{ status: "ready", level: 2 }]);

  await world.decide(removeIsland, { island });
  const mistyped = { island, confirmation: String(second) };
  expect(await world.refusalOf(clearIsland, mistyped)).toBe("sky_not_confirmed");
  await world.decide(clearIsland, confirmed);
  expect(await world.refusalOf(restoreIsland, { island, owner: "Cat" })).toBe("sky_status_changed");
  await world.report({ type: "cleared", island });
  expect(await world.audited()).toEqual([
    "removed the record of island #1, which belonged to Ann",
    "restored island #1 to Cat",
    "removed the record of island #1, which belonged to Cat",
    "had the blocks erased of island #1, which belonged to Cat",
  ]);
});

test("a decision needs its right, a reason, and somebody who is not on the island", async () => {
  const world = await createStaffWorld();
  const { player: ann, island } = await world.found("Ann", "azure", { anchors: "placed" });
  const bob = await world.recruit(ann, "Bob");
  const { actor } = await addMember(world, "Sam", "staff", ["grant"]);
  const untouched = await world.island(island);
  const toAmber = { player: bob, faction: "amber", fate: "leave" };

  expect(await world.refusalOf(removeIsland, { island }, actor)).toBe("forbidden");
  expect(await world.refusalOf(movePlayer, toAmber, actor)).toBe("forbidden");
  expect(await world.refusalOf(rescanIsland, { island }, { kind: "player", id: ann })).toBe(
    "forbidden",
  );
  expect(await world.refusalOf(removeIsland, { island, reason: " " })).toBe("reason_required");
  expect(await world.refusalOf(movePlayer, { ...toAmber, reason: "" })).toBe("reason_required");
  expect(await world.refusalOf(rescanIsland, { island: 2 ** 40 })).toBe("sky_unknown_island");
  await world.db.update(accounts).set({ player: bob });
  expect(await world.refusalOf(rebuildStarter, { island }, actor)).toBe("own_character");
  expect([await world.island(island), await world.audited()]).toEqual([untouched, []]);

  await world.db.update(accounts).set({ player: null });
  await world.decide(rebuildStarter, { island }, actor);
  expect((await world.state()).islands).toMatchObject([
    { realms: { built: [] }, hasChest: false, anchors: "wanted", scanRequest: 1 },
  ]);
  // The island was not lost after all. Its members must not be sent to another cell.
  await world.report({ type: "blocked", island, realm: "sky", detail: "It has blocks." });
  expect(await world.island(island)).toMatchObject({ status: "ready", realmsBuilt: ["sky"] });
  expect(await world.crewOf(island)).toHaveLength(2);
});

test("an admin hears that the host is not ready, and can name another", async () => {
  const world = await createStaffWorld({ isHosted: false });
  const concerns = async () =>
    (await concernsOfModules(world, "en")).flatMap(({ text, href }) =>
      href === "/admin/skyblock" ? text : [],
    );
  expect(await concerns()).toEqual(["SkyBlock is on, but no server runs it yet."]);
  await recordStatus(world, world.server, { readiness: "needs_restart" });
  expect(await concerns()).toEqual(["SkyBlock is waiting for a restart of default."]);

  const other = await world.addServer("sky");
  await recordStatus(world, other, { readiness: "ready" });
  const { revision } = await world.state();
  await world.decide(nameHost, { id: other.id });
  expect([(await world.state(revision)).isHost, await concerns()]).toEqual([false, []]);
  expect(await world.audited()).toEqual(["made SkyBlock run on sky"]);
});

test("a rebuild takes nothing from an island whose blocks partly stand", async () => {
  const world = await createStaffWorld({ skyblock: "nether: true\nend: true" });
  const all = ["sky", "nether", "end"];
  const realms = { realmsWanted: all, realmsBuilt: all };
  const { island } = await world.found("Ann", "azure", realms);
  const blocked = (realm) => ({ type: "blocked", island, realm, detail: "It has blocks." });

  await world.decide(rebuildStarter, { island });
  await world.decide(removeIsland, { island });
  await world.decide(restoreIsland, { island, owner: "Ann" });
  await world.report(blocked("sky"));
  expect(await world.island(island)).toMatchObject({ status: "ready", realmsBuilt: ["sky"] });
  await world.report(blocked("nether"), { type: "built", island, realm: "end" });
  expect(await world.island(island)).toMatchObject({ ...realms, buildTrouble: null });
});

test("a move hands an island over only when its owner could", async () => {
  const world = await createStaffWorld();
  const ann = await world.enlist("Ann");
  const { island } = await world.act(ann, "createIsland");
  const bob = await world.recruit(ann, "Bob", "CO_OWNER");
  await world.recruit(ann, "Cat");
  const toAmber = { player: ann, faction: "amber", fate: "hand_over" };

  expect(await world.refusalOf(movePlayer, toAmber)).toBe("sky_fate_changed");
  await world.report({ type: "built", island, realm: "sky" });
  await world.db.transaction((tx) => updatePlayer(tx, bob, { frozen: true }));
  await world.decide(movePlayer, toAmber);
  expect(await world.crewOf(island)).toEqual(["Cat OWNER", "Bob CO_OWNER"]);
});

test.each([revokeKey, removeServer])("no island is made for a host that is gone", async (end) => {
  const world = await createStaffWorld();
  const ann = await world.enlist("Ann");
  await end(world, OPERATOR, world.server.id);
  await expect(world.act(ann, "createIsland")).rejects.toMatchObject({ code: "sky_unavailable" });
  expect(await hostState(world.db, world.now())).toMatchObject({ outage: "no_server" });
});

test("staff can remove an island's name, which the audit log keeps", async () => {
  const world = await createStaffWorld();
  const { island } = await world.found("Ann", "azure", { name: "<b>{rude}" });
  await world.decide(unnameIsland, { island });
  expect(await world.island(island)).toMatchObject({ name: null, status: "ready" });
  expect(await world.refusalOf(unnameIsland, { island })).toBe("sky_status_changed");
  expect(await world.audited()).toEqual([
    "removed the name “<b>{rude}” from island #1, which belongs to Ann",
  ]);
});
