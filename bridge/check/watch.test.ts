// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { bundleBridge } from "@/bin/checkout";
import { recordContact } from "@/lib/link/servers/contacts";
import { listServers } from "@/lib/link/servers/overview";
import { Bell } from "@/lib/platform/base/bell";
import { DAY_MS } from "@/lib/platform/base/time";
import { countOn, createLink, hears, until } from "@/test/bridge";
import { snapshot } from "@/test/bridge-check";
import { memoryFiles } from "@/test/config-sync";
import { createGame } from "@/test/simulator";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { detectGame } from "../game/game";
import { Rcon } from "../game/rcon";
import { TIMING } from "../pacing";
import { watchChecks } from "./watch";

const spoil = (game, when) =>
  game.faults.always((command) => (when.test(command) ? { reply: () => "¿Qué?" } : undefined));

/** Makes the checks of one connection, as a bridge that has just started with these files. */
async function meet(server, files, gameVersion = "1.21.4") {
  const rcon = new Rcon(server.rcon, TIMING.replyMs);
  onTestFinished(() => rcon.close("done"));
  await rcon.logIn();
  const game = await detectGame(rcon);
  const { signal } = new AbortController();
  const bridge = { files, timing: TIMING, stopping: signal, log() {}, status: {} };
  Object.assign(bridge, { turnedOff: new Set(), bells: { heartbeat: new Bell() } });
  server.received.length = 0;
  await watchChecks(bridge, signal).atConnection({
    address: server.rcon,
    game,
    release: { gameVersion },
  });
  return { off: [...bridge.turnedOff], sent: server.received.splice(0) };
}

test("a version is checked once, without a trace, and operators see little of it", async () => {
  const [game, files] = [await createGame({ version: "26.3" }), memoryFiles()];
  const op = game.join("Op", { op: true });
  const [before, { length }] = [await snapshot(game, op), op.chat];
  const { off, sent } = await meet(game, files);
  // docs/reference/checking.md gives these two numbers.
  expect([off, sent.length, op.chat.length - length]).toEqual([[], 100, 32]);
  expect(await snapshot(game, op)).toEqual(before);
  expect((await meet(game, files)).sent).toEqual([]);
  expect((await meet(game, files, "26.4")).sent).toHaveLength(sent.length);
  await files.write("classeur/checks.json", "{");
  expect((await meet(game, files, "26.4")).sent).toHaveLength(sent.length);
});

test("a game that does not tell its version is checked again after a day", async () => {
  const [game, files] = [await createGame(), memoryFiles()];
  await meet(game, files, null);
  expect((await meet(game, files, null)).sent).toEqual([]);
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + DAY_MS);
  expect((await meet(game, files, null)).sent).toContain("list uuids");
});

test.each([
  [/^give .*item_model="classeur/, ["withdrawals"]],
  [/^clear .*custom_data/, ["deposits"]],
  [/totalKillCount/, ["kills"]],
  [/^dialog show/, ["dialogs"]],
  [/^datapack list/, ["data_pack"]],
  [/queue\[0]/, ["grants"]],
  [/^scoreboard players add/, ["withdrawals", "deposits", "rewards"]],
])("a game that spoils %s loses only %j, until it passes", async (when, features) => {
  const [game, files] = [await createGame({ version: "26.3" }), memoryFiles()];
  spoil(game, when);
  expect((await meet(game, files)).off).toEqual(features);
  const again = await meet(game, files);
  expect([again.off, again.sent.includes("list uuids")]).toEqual([features, false]);
  game.faults.always(undefined);
  expect((await meet(game, files)).off).toEqual([]);
});

const statusOf = async ({ world }) => (await listServers(world.db)).servers[0].contact?.status;
const reports = (link, wanted) =>
  until(async () => expect(await statusOf(link)).toMatchObject(wanted));
const QUICK = { timing: { pollMs: 10, heartbeatMs: 20, firstRetryMs: 5, longestRetryMs: 40 } };

test("the site learns what is off and why, and a glitch ends without a reconnection", async () => {
  const link = await createLink({ started: false });
  spoil(link.game, /^clear .*custom_data/);
  await link.start(QUICK);
  const detail = expect.stringMatching(/Sent `clear .*and got `¿Qué\?`/);
  await reports(link, {
    failedChecks: [{ id: "item_predicates", features: ["deposits"], detail }],
  });
  await link.logs("What will not work: deposits.");
  const alice = await link.join("Alice");
  await link.send(alice, "card:pig");
  await link.reaches(alice, "done");

  link.game.faults.always(undefined);
  await reports(link, { failedChecks: [], trouble: null });
  await link.logs("The check item_predicates now passes.");
  expect(
    link.logged.filter((line) => /item_predicates failed|Connected to the game/.test(line)),
  ).toHaveLength(2);
});

test("a game that fails an essential check is not said to be silent", async () => {
  const link = await createLink({ started: false });
  spoil(link.game, /^scoreboard players get/);
  await link.start(QUICK);
  await reports(link, { trouble: { code: "check_failed" }, failedChecks: [{ id: "scores" }] });
  link.game.faults.always(undefined);
  await link.join("Alice");
  await reports(link, { trouble: null, failedChecks: [] });
});

test("going back to a bridge that makes no checks clears the failed ones", async () => {
  const link = await createLink({ started: false });
  const report = (status) => recordContact(link.world, link.world.server.id, status);
  await report({ warnings: [], failedChecks: [{ id: "chat", features: [], detail: "" }] });
  await report({ playersOnline: 1 });
  expect((await statusOf(link)).failedChecks).toHaveLength(1);
  await report({ warnings: [] });
  expect((await statusOf(link)).failedChecks).toBeUndefined();
});

test("the single file checks beside a running bridge, and cleans up after Ctrl-C", async () => {
  const link = await createLink();
  const { game } = link;
  const alice = await link.join("Alice");
  const tools = temporaryFolder();
  bundleBridge(`${tools}/classeur-bridge.mjs`);
  function launch(...flags) {
    const child = spawn(process.execPath, ["classeur-bridge.mjs", ...flags], {
      cwd: tools,
      env: { TMPDIR: tools },
    });
    onTestFinished(() => child.kill("SIGKILL"));
    const said = { out: "", errors: "" };
    child.stdout.on("data", (text) => (said.out += text));
    child.stderr.on("data", (text) => (said.errors += text));
    return { child, ended: once(child, "close").then(([status]) => ({ status, ...said })) };
  }
  const here = ["--server-dir", game.dir];
  const pasted = [...here, "--url", "http://127.0.0.1:1", "--key", "k", "--economy"];
  for (const flags of [
    ["check", ...here],
    [...pasted, "check"],
    ["check", ...pasted],
  ]) {
    const { status, out } = await launch(...flags, "--json", "--no-player").ended;
    const [first] = JSON.parse(out).checks;
    expect([status, first]).toEqual([
      0,
      { id: "connection", result: "passed", detail: expect.any(String) },
    ]);
  }
  expect((await launch(...here).ended).errors).toContain("required option '--url <address>'");

  const { child, ended } = launch("check", ...here);
  game.faults.once({ after: () => child.kill("SIGINT") }, /run give @s/);
  alice.hold(8);
  await hears(alice, "[YES]");
  alice.click("[YES]");
  expect(await ended).toMatchObject({
    status: 130,
    out: expect.stringMatching(/passed +clean_up/),
  });
  expect(alice.items).toEqual([]);
  expect(await game.run("scoreboard objectives list")).not.toContain("check");

  await link.send(alice, "card:pig");
  await link.reaches(alice, "done");
  expect(countOn(alice)).toBe(1);
  await link.isQuiet();
});
