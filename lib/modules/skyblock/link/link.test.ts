import path from "node:path";
import { lt } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { keyHashOf } from "@/lib/core/auth/server-keys";
import { accounts } from "@/lib/core/auth/tables";
import { offWarning } from "@/lib/core/module-api/switches";
import { OPERATOR } from "@/lib/platform/base/actor";
import { Bell } from "@/lib/platform/base/bell";
import { PROGRAM, rowsOf, scratchFolder } from "@/test/backups";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres, liveHubOf, refusal } from "@/test/world";
import { nameHost } from "../admin/name-host";
import { markChanged } from "../store/changes";
import { changes } from "../tables";
import { hostState } from "../views/host-state";
import { reportWork } from "./reports";
import { reportScans } from "./scans";
import { awaitState, readState } from "./state";
import { recordStatus } from "./status";

test("among several servers, none hosts until an admin has chosen", async () => {
  const world = await createSkyWorld({ isHosted: false });
  const lobby = await world.addServer("lobby");
  const says = (server) => recordStatus(world, server, { readiness: "needs_restart" });
  expect(await says(lobby)).toEqual({ isHost: false });
  expect((await hostState(world.db, world.now())).outage).toBe("no_server");
  await nameHost(
    world,
    { actor: OPERATOR, idempotencyKey: "choose-host" },
    { id: world.server.id, reason: "Roomy" },
  );
  expect([await says(lobby), await says(world.server)]).toEqual([
    { isHost: false },
    { isHost: true },
  ]);
});

test("an only server hosts if it can, and no other reads the state or reports", async () => {
  const world = await createSkyWorld({ isHosted: false });
  const says = (server, readiness) => recordStatus(world, server, { readiness, detail: "a\0" });
  expect(await says(world.server, "no_files")).toEqual({ isHost: false });
  expect(await says(world.server, "needs_restart")).toEqual({ isHost: true });
  const lobby = await world.addServer("lobby");
  expect(await says(lobby, "ready")).toEqual({ isHost: false });
  await says(world.server, "ready");
  expect(await offWarning(world, OPERATOR, "skyblock", "en")).toBeUndefined();

  await world.found("Ann");
  const { revision } = await world.state();
  expect(await readState(world, lobby.id, revision)).toMatchObject({ isHost: false, islands: [] });
  for (const report of [reportWork, reportScans])
    await expect(report(world, lobby, { reports: [], scans: [] })).rejects.toEqual(
      refusal("sky_not_host"),
    );
  expect(await offWarning(world, OPERATOR, "skyblock", "en")).toMatch(/^1 island .* default,/);
});

test("changes hold only what was touched, and anything else brings the whole state", async () => {
  const world = await createSkyWorld();
  const { player: ann, island } = await world.found("Ann");
  await world.found("Bob");
  let { revision } = await world.state();
  async function next() {
    const state = await world.state(revision);
    revision = state.revision;
    return state;
  }
  const first = revision;
  expect(await next()).toMatchObject({ revision: first, isWhole: false, islands: [], players: [] });
  await world.act(ann, "changeSettings", { isPvp: true });
  expect(await next()).toMatchObject({ islands: [{ id: island, isPvp: true }], players: [] });

  const cat = await world.join("Cat");
  const account = { name: "Cat", role: "admin", passwordHash: "", createdAt: world.now() };
  await world.db.insert(accounts).values({ ...account, player: cat });
  expect((await next()).players.filter(({ isExempt }) => isExempt)).toMatchObject([{ uuid: cat }]);
  await world.db.update(accounts).set({ revokedAt: world.now() });
  expect(await next()).toMatchObject({ isWhole: true, players: { length: 2 } });
  await world.publish({ "skyblock.yml": "nether: true" });
  expect(await next()).toMatchObject({ isWhole: true, rules: { openRealms: ["sky", "nether"] } });

  await world.act(ann, "setBorder");
  await world.db.delete(changes).where(lt(changes.revision, parseInt(revision) + 1));
  expect((await next()).isWhole).toBe(true);
  for (const since of ["", "x\0", revision.replace(/^\d+/, "9".repeat(15))])
    expect((await world.state(since)).isWhole).toBe(true);
});

test("a report does nothing the second time, and a cell that has blocks is passed over", async () => {
  const world = await createSkyWorld();
  const ann = await world.enlist("Ann");
  const { island: first, trip } = await world.act(ann, "createIsland");
  const bob = await world.recruit(ann, "Bob");
  await expect(world.act(ann, "handOver", { player: bob })).rejects.toEqual(
    refusal("sky_not_ready"),
  );
  async function once(report) {
    expect(await world.report(report, report), report.type).toEqual({ recorded: 1 });
  }
  await once({ type: "blocked", island: first, realm: "sky", detail: "Blocks\0." });
  expect(await world.island(first)).toMatchObject({ buildTrouble: "Blocks." });
  const { islands, trips } = await world.state();
  const island = islands[1].id;
  expect(islands).toMatchObject([
    { id: first, status: "kept", members: [] },
    { status: "building", hasChest: true, members: { length: 2 } },
  ]);
  expect(trips).toMatchObject([{ id: trip, to: { island } }]);

  await once({ type: "built", island, realm: "sky" });
  await once({ type: "trip", trip, result: "done" });
  const unwanted = [
    { type: "blocked", island, realm: "sky", detail: "" },
    { type: "built", island, realm: "end" },
    { type: "anchored", island },
    { type: "cleared", island: first },
    { type: "built", island: 999, realm: "sky" },
  ];
  expect(await world.report(...unwanted)).toEqual({ recorded: 0 });
  await world.setIsland(island, { anchors: "wanted" });
  await once({ type: "anchored", island });
  await world.act(bob, "goHome");
  expect(await world.island(island)).toMatchObject({ status: "ready", anchors: "placed" });
});

test("after a restore, a revision of the lost history brings the whole state", async () => {
  const world = await createSkyWorld();
  const { player: ann, island } = await world.found("Ann");
  await world.recruit(ann, "Bob");
  const saved = await world.state();
  const file = path.join(scratchFolder(), "site.gz");
  await takeBackup(world.db, PROGRAM, file);
  await world.act(ann, "kickMember", { player: "Bob" });
  const lost = await world.state();

  await loadBackup(world.db, PROGRAM, file);
  expect(await world.state()).toEqual(saved);
  await world.act(ann, "setBorder");
  const state = await world.state(lost.revision);
  expect(parseInt(state.revision)).toBe(parseInt(lost.revision));
  expect(state).toMatchObject({ isWhole: true, islands: [{ id: island, members: { length: 2 } }] });
});

describeOnPostgres("with two instances", () => {
  const FOR_EVER_MS = 600_000;

  async function setUp() {
    const world = await createSkyWorld();
    const other = await world.otherInstance();
    await turnOn(other, "skyblock");
    return { world, other, ...(await world.found("Ann")) };
  }

  test("a change on one wakes the server that waits on the other", async () => {
    const { world, other, player } = await setUp();
    const live = await liveHubOf(other.db);
    onTestFinished(() => live.close());
    const call = { keyHash: await keyHashOf(world.db, world.server.id) };
    const input = { since: (await world.state()).revision, waitSeconds: 25 };
    const ask = () => awaitState({ ...other, live }, world.server, input, call);
    // The request would otherwise look again by itself, and the signal would go untested.
    const { wait } = Bell.prototype;
    const waits = vi.spyOn(Bell.prototype, "wait").mockImplementation(function () {
      return wait.call(this, FOR_EVER_MS);
    });

    const answer = ask();
    await vi.waitFor(() => expect(waits).toHaveBeenCalled(), { timeout: 20_000 });
    await world.act(player, "leaveSky");
    expect(await answer).toMatchObject({ isWhole: false, trips: [{ player, to: null }] });
    await turnOff(other, "skyblock");
    await expect(ask()).rejects.toEqual(refusal("not_found"));
  });

  test("a change that commits late is not skipped", async () => {
    const { world, other, player, island } = await setUp();
    const { revision } = await world.state();
    const [marked, release] = [new Bell(), new Bell()];
    const slow = other.db.transaction(async (tx) => {
      await markChanged(tx, { islands: [island] });
      marked.ring();
      await release.wait(FOR_EVER_MS);
    });
    await marked.wait(FOR_EVER_MS);
    const [quick, read] = [world.act(player, "setBorder"), world.state(revision)];
    await vi.waitFor(
      async () => {
        const waiting = `select from pg_stat_activity
          where datname = current_database() and wait_event_type = 'Lock'`;
        expect(await rowsOf(other.db, waiting)).toHaveLength(2);
      },
      { timeout: 20_000 },
    );
    release.ring();
    await Promise.all([slow, quick]);

    const first = await read;
    const second = await world.state(first.revision);
    expect(first.islands).toMatchObject([{ id: island }]);
    expect([...first.players, ...second.players]).toMatchObject([{ hidesBorder: true }]);
  });
});
