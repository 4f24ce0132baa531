// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { bundleBridge } from "@/bin/checkout";
import { replaceKey, revokeKey } from "@/lib/link/servers/manage";
import { serverContacts } from "@/lib/link/servers/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { countOn, createLink, hears, until } from "@/test/bridge";
import { memoryFiles } from "@/test/config-sync";
import { SERVER_KEY } from "@/test/world";
import { startBridge } from "./index";
import { retryDelayMs, TIMING } from "./pacing";

test("RCON off, a wrong password and a stopped server are explained, and mend live", async () => {
  const link = await createLink({ started: false });
  const { game, world } = link;
  const shows = (code) =>
    until(async () => {
      const [{ status }] = await world.db.select().from(serverContacts);
      expect(status.trouble && status.trouble.code).toBe(code);
    });
  await game.stop();
  await game.start({ rcon: false });
  await link.start();
  await link.logs("set enable-rcon=true");
  await shows("rcon_disabled");

  await game.restart();
  await shows(null);
  await link.logs("Set broadcast-rcon-to-ops=false");
  await game.stop();
  await shows("rcon_unreachable");

  await link.stop();
  await game.start();
  const file = `${game.dir}/server.properties`;
  const sound = readFileSync(file, "utf8");
  writeFileSync(file, sound.replace(game.rcon.password, "mistyped"));
  await link.start();
  await shows("rcon_wrong_password");
  writeFileSync(file, sound);
  await shows(null);
  expect(link.logged.filter((line) => line.includes("refuses the rcon.password"))).toHaveLength(1);
  expect(link.logged.join()).not.toMatch(
    new RegExp(`mistyped|${game.rcon.password}|${SERVER_KEY}`),
  );

  game.faults.always((command) =>
    command.includes("classeur.nobody") ? { reply: () => "…paper<--[HERE]" } : undefined,
  );
  await game.restart();
  await shows("unsupported_version");
});

test("Folia is named on the console and to the site", async () => {
  const link = await createLink({ game: { flavour: "folia" } });
  await link.logs("Folia is not supported. It has no scoreboard, data, trigger or team command");
  await until(async () => {
    const [{ status }] = await link.world.db.select().from(serverContacts);
    expect(status).toMatchObject({ flavour: "folia", trouble: { code: "folia" } });
  });
});

test("a revoked key is explained, and kills wait for the next one", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  await revokeKey(link.world, OPERATOR, link.world.server.id);
  await link.logs("This server's key was revoked");
  alice.kill("pig");
  await link.polled();
  await link.stop();
  await link.start({ key: "mistyped" });
  await link.logs("does not know this key");
  await link.stop();
  const { key } = await replaceKey(link.world, OPERATOR, link.world.server.id);
  await link.start({ key });
  await link.holds(alice, { "pack:farm_pack": 1 });
});

test("nothing is given or taken while the journal cannot be written", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  link.onWrite = (_, text) => {
    if (text.includes('"guard"')) throw new Error("no space left on device");
  };
  await link.send(alice, "card:pig");
  await link.logs("journal.json cannot be written: no space left on device");
  expect(countOn(alice)).toBe(0);
  link.onWrite = () => {};
  await link.reaches(alice, "done");
  expect(countOn(alice)).toBe(1);
});

test.each([
  [{ url: "cards.example.org" }, null, "--url takes the site's address"],
  [{ url: "http://127.0.0.1/cards" }, null, "with no path"],
  [{ key: "two words" }, null, "--key takes"],
  [{ rconPort: "70000" }, null, "--rcon-port takes"],
  [{ allowCommand: [" "] }, null, "--allow-command takes"],
  [{ files: memoryFiles() }, null, "There is no server.properties"],
  [{}, '{"format":1,"id":', "journal.json is damaged"],
  [{}, '{"format":2}', "from a newer bridge"],
])("%j with the journal %s is refused at once", async (options, journal, message) => {
  const files = memoryFiles();
  await files.write("server.properties", "");
  if (journal) await files.write("classeur/journal.json", journal);
  const given = { serverDir: "", url: "http://127.0.0.1", key: "key", files, ...options };
  await expect(startBridge(given)).rejects.toThrow(message);
  expect(files.under("classeur/")).toEqual(journal ? { "journal.json": journal } : {});
});

test("retries slow down to a limit", () => {
  const [first, third, late] = [0, 2, 2000].map((failures) => retryDelayMs(TIMING, failures));
  expect([first <= 250, third >= 750, late >= 7500, late <= 10_000]).not.toContain(false);
});

test("the single file needs only Node, runs alone, and survives SIGKILL mid-give", async () => {
  const link = await createLink({ started: false });
  const { game, api } = link;
  mkdirSync(`${game.dir}/tmp`);
  bundleBridge(`${game.dir}/classeur-bridge.mjs`);
  function launch() {
    const flags = ["classeur-bridge.mjs", "--server-dir", ".", "--url", api.url];
    const env = { CLASSEUR_SERVER_KEY: SERVER_KEY, TMPDIR: `${game.dir}/tmp` };
    const child = spawn(process.execPath, flags, { cwd: game.dir, env });
    onTestFinished(() => child.kill("SIGKILL"));
    let errors = "";
    child.stderr.on("data", (text) => (errors += text));
    return { child, ended: once(child, "close").then(([status]) => ({ status, errors })) };
  }

  const first = launch();
  const alice = await link.join("Alice");
  expect(await launch().ended).toEqual({
    status: 1,
    errors: expect.stringContaining("A bridge is already running"),
  });
  game.faults.once({ after: () => first.child.kill("SIGKILL") }, /run give/);
  await link.send(alice, "card:pig");
  await first.ended;

  const second = launch();
  await link.reaches(alice, "done");
  expect(countOn(alice)).toBe(1);
  alice.type("/trigger classeur.deposit");
  await hears(alice, "Put in your vault: 1 × Pig");
  second.child.kill("SIGTERM");
  expect(await second.ended).toEqual({ status: 0, errors: "" });
});
