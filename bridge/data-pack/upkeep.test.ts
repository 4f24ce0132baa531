// @module-tag slow
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BRISK, chatOf, until } from "@/test/bridge";
import { createPackLink } from "@/test/data-pack";
import { startPanelSftp } from "@/test/panel-sftp";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { localFiles } from "../files";

const PAPER = { flavour: "paper", essentials: true };
const DISABLE = 'datapack disable "file/classeur.zip"';
const timing = { ...BRISK, heartbeatMs: 30 };

const start = ({ bridge, ...options } = {}) =>
  createPackLink({ ...options, bridge: { timing, ...bridge } });

async function restartBridge(link, options) {
  await link.stop();
  await link.start(options);
}

test("it is installed with one reload, and only packs then become usable", async () => {
  const link = await start({ game: { ...PAPER, version: "1.20.5", levelName: "survival" } });
  await link.shows("loaded");
  expect(link.hasZip()).toBe(true);
  const alice = await link.join("Alice", { op: true });
  await link.send(alice, "pack:farm_pack");
  await link.send(alice, "card:pig");
  await link.reaches(alice, "done", "done");
  expect(alice.items.map(({ data }) => data.classeur.usable)).toEqual([1, undefined]);

  await link.game.run("minecraft:reload");
  await restartBridge(link);
  await link.game.restart();
  await link.reviewed();
  await link.shows("loaded");
  expect(link.reloads()).toEqual(["minecraft:reload"]);
  expect(chatOf(alice)).not.toMatch(/classeur:stamp|#data_pack|advancement/);
});

test("without the flag nothing is installed, and an installed one is used as it is", async () => {
  const link = await start({ bridge: { dataPack: undefined } });
  await link.shows("absent");
  const alice = await link.join("Alice");
  await link.send(alice, "pack:farm_pack");
  await link.reaches(alice, "done");
  expect(link.logged.join()).not.toContain("data pack");
  expect([link.hasZip(), link.reloads()]).toEqual([false, []]);

  await restartBridge(link, { dataPack: true });
  await link.shows("loaded");
  await link.stop();
  await link.send(alice, "pack:farm_pack");
  await link.start();
  await link.reaches(alice, "done", "done");
  expect(alice.items.map(({ data }) => data.classeur.usable)).toEqual([undefined, 1]);

  await link.game.restart({ version: "26.3" });
  await link.shows("failed", "as happens when the game changes version");
  rmSync(link.zip);
  await link.game.restart();
  await link.shows("absent");
  await link.logs("The data pack is not installed.");
  expect(link.reloads()).toHaveLength(1);
});

test("it follows the game up and down, with or without the version in the log", async () => {
  const link = await start({ game: { version: "1.21.1" } });
  await link.shows("loaded");
  for (const [index, version] of ["26.3", "1.21.8"].entries()) {
    await link.stop();
    await link.game.restart({ version });
    if (index === 0) writeFileSync(`${link.game.dir}/logs/latest.log`, "");
    link.logged.length = 0;
    await link.start();
    await link.logs("The data pack is loaded.");
    expect(link.reloads()).toHaveLength(index + 2);
  }
  await link.game.restart({ version: "26.4" });
  await link.shows("unsupported");
  expect(link.reloads()).toHaveLength(3);
});

test("an operator's choice to disable it stands, and a deleted file comes back", async () => {
  const link = await start();
  await link.shows("loaded");
  await link.game.run(DISABLE);
  await link.shows("disabled", '/datapack enable "file/classeur.zip"');
  await link.game.restart();
  await link.reviewed();
  expect(link.reloads()).toEqual(["reload"]);
  link.logged.length = 0;
  await restartBridge(link);
  await link.logs("The data pack is disabled");

  await link.game.run(DISABLE.replace("disable", "enable"));
  await link.shows("loaded");
  rmSync(link.zip);
  await link.game.run("reload");
  await until(() => expect(link.reloads()).toHaveLength(3));
  await link.reviewed();
  await link.shows("loaded");
});

test("--no-data-pack removes it, and --data-pack brings it back", async () => {
  const link = await start();
  await link.shows("loaded");
  await restartBridge(link, { dataPack: false });
  await link.shows("absent");
  expect(link.hasZip()).toBe(false);
  expect(await link.game.run("function classeur:stamp")).toContain("Unknown function");
  await restartBridge(link);
  await link.shows("loaded");

  copyFileSync(link.zip, link.zip.replace("classeur.zip", "copy.zip"));
  await link.game.run("reload");
  await restartBridge(link, { dataPack: false });
  await link.shows("failed", "and any copy of it");
});

test("when a reload fails, the file is deleted and the bridge does not insist", async () => {
  const link = await start({ game: { version: "26.3" }, started: false });
  const other = `${link.game.dir}/world/datapacks/other`;
  mkdirSync(`${other}/data/other/advancement`, { recursive: true });
  const pack = { description: "", min_format: 121, max_format: 121 };
  writeFileSync(`${other}/pack.mcmeta`, JSON.stringify({ pack }));
  writeFileSync(`${other}/data/other/advancement/bad.json`, "{");
  await link.start();
  await link.shows("failed", "may be in another data pack");
  rmSync(other, { recursive: true });
  await link.game.restart();
  const alice = await link.join("Alice");
  alice.kill("pig");
  await link.holds(alice, { "pack:farm_pack": 1 });
  await link.reviewed();
  expect([link.hasZip(), link.reloads()]).toEqual([false, ["reload"]]);
});

test.each([
  ["drop-reply", "loaded", 1],
  ["drop-request", "failed", 3],
])("with %s at every reload, it ends up %s", async (fault, state, reloads) => {
  const link = await start({ started: false });
  link.game.faults.always((command) => (command === "reload" ? fault : undefined));
  await link.start();
  await link.shows(state);
  await link.reviewed();
  expect(link.reloads()).toHaveLength(reloads);
  expect(link.hasZip()).toBe(state === "loaded");
});

test("a file that cannot be written is explained, and one that the game locks is replaced", async () => {
  const link = await start({ started: false });
  let isRefused = () => true;
  link.onWrite = (path) => {
    if (path.endsWith(".zip") && isRefused()) throw new Error("EPERM");
  };
  await link.start();
  await link.shows("failed", "world/datapacks/classeur.zip cannot be written: EPERM.");
  expect(link.reloads()).toEqual([]);

  isRefused = () => link.hasZip() && link.reloads().at(-1) !== DISABLE;
  await restartBridge(link);
  await link.shows("loaded");
  await link.game.restart({ version: "1.21.9" });
  await until(() => expect(link.reloads()).toContain(DISABLE));
  await link.reviewed();
  await link.shows("loaded");
});

test("with RCON alone the owner is told what is missing, and a copied file is used", async () => {
  const link = await start();
  await link.shows("loaded");
  await link.stop();
  const { host, port, password } = link.game.rcon;
  const rconOnly = { serverDir: undefined, stateDir: link.game.dir };
  await link.start({
    ...rconOnly,
    rconHost: host,
    rconPort: port,
    env: { CLASSEUR_RCON_PASSWORD: password },
  });
  await link.reviewed();
  await link.shows("loaded");
  rmSync(link.zip);
  await link.game.run("reload");
  await link.shows("no_files", "indirect kills do not count");
  await link.logs("give --server-dir or --sftp");
});

test("a server that disables advancements is told so, and its items stay plain", async () => {
  const link = await start({ game: { ...PAPER, disabledAdvancements: ["*"] } });
  const alice = await link.join("Alice");
  await link.shows("failed", "advancements.disabled");
  await link.send(alice, "pack:farm_pack");
  await link.reaches(alice, "done");
  expect(alice.held.data.classeur.usable).toBeUndefined();
});

test("after a failed check of the server, nothing is installed", async () => {
  const link = await start({ started: false });
  const refusal = { reply: () => "Unknown item component<--[HERE]" };
  link.game.faults.always((command) => (command.includes("consumable=") ? refusal : undefined));
  await link.start();
  await link.shows("turned_off");
  expect([link.hasZip(), link.reloads()]).toEqual([false, []]);
});

test("a mob that the game lacks is left out, and a new mob brings one reload", async () => {
  const cardsOf = (...mobs) =>
    JSON.stringify(
      Object.fromEntries(
        mobs.map((entity, at) => [`c${at}`, { group: "farm", number: at + 1, name: "C", entity }]),
      ),
    );
  const link = await start({
    game: { version: "26.3" },
    files: { cards: cardsOf("some_mod:yeti") },
  });
  await link.shows("loaded");
  await link.world.publish({ cards: cardsOf("some_mod:yeti", "COW") });
  await until(() => expect(link.reloads()).toHaveLength(2));
  await link.reviewed();
  link.game.join("Alice").kill("cow", 1, { cause: "drown" });
  expect(link.game.score("Alice", "classeur.indirect.cow")).toBe(1);
  expect(link.reloads()).toHaveLength(2);
});

test(
  "it is installed, replaced and removed through a panel's SFTP",
  { tags: ["slow"] },
  async () => {
    const stateDir = temporaryFolder();
    const link = await start({ started: false, bridge: { files: localFiles(stateDir) } });
    const panel = await startPanelSftp(link.game.dir, "secret");
    const env = { CLASSEUR_SFTP_PASSWORD: panel.password };
    const remote = { serverDir: undefined, stateDir, sftp: panel.address, env };
    await link.start(remote);
    await link.shows("loaded");
    await link.game.restart({ version: "26.2" });
    await until(() => expect(link.reloads()).toHaveLength(2));
    await link.reviewed();
    await link.shows("loaded");
    await restartBridge(link, { ...remote, dataPack: false });
    await link.shows("absent");
    expect(readdirSync(`${link.game.dir}/world/datapacks`)).toEqual([]);
  },
);
