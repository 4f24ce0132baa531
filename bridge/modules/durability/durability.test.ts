// @module-tag slow
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startBridge } from "@/bridge";
import { restoreVersion } from "@/lib/admin/publishing/publish-config";
import { latestVersion } from "@/lib/content/config/versions";
import { setServerKey } from "@/lib/core/auth/server-keys";
import { listItems, recordItems } from "@/lib/modules/durability/items";
import { listDurabilityServers } from "@/lib/modules/durability/overview";
import {
  forgetItems,
  sendRulesAgain,
  resolveHandEdit,
} from "@/lib/modules/durability/server-commands";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DurabilityMod } from "@/simulator";
import { BRISK, createLink, until } from "@/test/bridge";
import { turnOff, turnOn } from "@/test/modules";
import { startPanelSftp } from "@/test/panel-sftp";
import { createGame } from "@/test/simulator";
import { describeOnOpenSsh, startSshd, temporaryFolder } from "@/test/throwaway-sshd";
import { refusal, SERVER_KEY } from "@/test/world";
import { localGameFiles } from "../../host/game-files";
import { MOD_FILE, readModFile, replaceModFile } from "./shared-file";

const NAME = "durability-multiplier.json";
const TIMING = { ...BRISK, pollMs: 100, heartbeatMs: 40, remoteWatchMs: 40 };
const fabric = (mod) => ({ version: "26.2", flavour: "fabric", mods: mod ? [mod] : [] });

async function setUp({ bridge, started = true } = {}) {
  const mod = new DurabilityMod(["tech:cutter", "minecraft:bow", "c:hammer"]);
  const link = await createLink({
    started: false,
    game: fabric(mod),
    bridge: { timing: TIMING, configFiles: undefined, ...bridge },
  });
  const { world, game } = link;
  await turnOn(world, "durability");
  const file = `${game.dir}/${MOD_FILE}`;
  const server = async (index = 0) => (await listDurabilityServers(world))[index];
  const tools = {
    mod,
    file,
    server,
    disk: () => JSON.parse(readFileSync(file, "utf8")),
    editByHand(changes) {
      writeFileSync(`${file}.tmp`, JSON.stringify({ ...tools.disk(), ...changes }));
      renameSync(`${file}.tmp`, file);
    },
    publish: (data) => world.publish({ [NAME]: JSON.stringify(data) }),
    stands: (standing, index) =>
      until(async () => expect((await server(index))?.standing).toBe(standing)),
    apply: (data, standing = "confirmed") => tools.publish(data).then(() => tools.stands(standing)),
    rule: async (name) => /set to:? (\S+)$/.exec(await game.run(`gamerule ig:${name}`))?.[1],
    lists: (...ids) =>
      until(async () => expect((await listItems(world.db)).map(({ id }) => id)).toEqual(ids)),
    sent: () => game.received.splice(0).filter((command) => /^gamerule ig:\S+ /.test(command)),
    async rollBack(version) {
      await restoreVersion(world, OPERATOR, {
        version,
        base: (await latestVersion(world.db)).id,
        note: "",
      });
    },
    async resolveEdit(noteFor) {
      const { id, edit } = await server();
      await resolveHandEdit(world, OPERATOR, { id, seen: edit.digest, noteFor });
    },
  };
  if (started) await link.start();
  return Object.assign(link, tools);
}

test("items arrive by the file, by its changes and by the API, and nothing is written before a publication", async () => {
  const link = await setUp();
  const { world, mod, api } = link;
  await link.lists("tech:cutter");
  mod.discover("magic:wand");
  const written = readFileSync(link.file, "utf8");
  await link.lists("magic:wand", "tech:cutter");
  const items = [
    { id: "tech:cutter", name: "Cutter", maxDamage: 90 },
    { id: "z:drill" },
    { id: "z:dust", maxDamage: 0 },
    { id: "c:a" },
    { id: "minecraft:bow" },
  ];
  expect(await recordItems(world, world.server, { items })).toEqual({ added: 1, ignored: 3 });
  await expect(recordItems(world, world.server, { items: [{ id: "Not an id" }] })).rejects.toEqual(
    refusal("invalid_input"),
  );
  expect(await link.server()).toMatchObject({
    standing: "idle",
    edit: undefined,
    report: { file: "observed" },
  });
  expect(readFileSync(link.file, "utf8")).toBe(written);
  expect(link.sent()).toEqual([]);

  const other = await createGame(fabric(new DurabilityMod(["tech:cutter", "far:spear"])));
  await setServerKey(world, "other", `${SERVER_KEY}-other`);
  const bridge = await startBridge({
    serverDir: other.dir,
    url: api.url,
    key: `${SERVER_KEY}-other`,
    timing: TIMING,
  });
  onTestFinished(() => bridge.stop(0));
  await link.lists("far:spear", "magic:wand", "tech:cutter", "z:drill");
  expect((await listItems(world.db))[2]).toEqual({
    id: "tech:cutter",
    name: "Cutter",
    maxDamage: 90,
    servers: [1, 2],
  });
  await link.apply({ forcedPercentages: { "far:spear": 50 } }, "unknown");
  await link.stands("confirmed", 1);
  await forgetItems(world, OPERATOR, 1);
  await link.lists("far:spear", "magic:wand", "tech:cutter");
});

test("publishing and rolling back send what changed, and keep discoveries and unknown keys", async () => {
  const link = await setUp();
  await link.stands("idle");
  link.editByHand({ theirs: [1] });
  await link.apply({ ours: true, percentBows: 50, forcedPercentages: { "tech:cutter": 400 } });
  expect(link.sent().sort()).toEqual([
    "gamerule ig:dm_percent_bows 50",
    "gamerule ig:percent_tech_cutter 400",
  ]);
  expect(link.disk()).toMatchObject({ ours: true, theirs: [1], percentBows: 50 });

  await link.apply(
    { percentBows: 50, showTooltip: false, forcedInfinities: { "typo:wand": true } },
    "unknown",
  );
  expect(link.sent().sort()).toEqual([
    "gamerule ig:dm_show_tooltip false",
    "gamerule ig:percent_tech_cutter 0",
  ]);
  await link.game.restart();
  await link.stands("confirmed");
  link.mod.discover("magic:wand");
  await link.lists("magic:wand", "tech:cutter");

  await link.rollBack(2);
  await link.stands("confirmed");
  expect(await link.rule("percent_tech_cutter")).toBe("400");
  expect(await link.rule("infinity_typo_wand")).toBe("false");
  expect(link.disk().forcedItems).toEqual(["magic:wand"]);

  await link.rollBack(1);
  await link.stands("confirmed");
  expect([await link.rule("dm_percent_bows"), await link.rule("percent_tech_cutter")]).toEqual([
    "0",
    "0",
  ]);
  expect(link.disk().forcedPercentages).toEqual({ "magic:wand": 0, "tech:cutter": 0 });
  expect(link.logged.join()).not.toContain("was changed on this server");
});

test("the mod's writes are no hand edit, with its old values or between our read and our write", async () => {
  const link = await setUp();
  await link.apply({ percentGlobal: 300 });
  link.mod.discover("late:axe");
  expect(link.disk().percentGlobal).toBe(200);
  await until(() =>
    expect(link.disk()).toMatchObject({
      percentGlobal: 300,
      forcedItems: ["tech:cutter", "late:axe"],
    }),
  );

  link.onWrite = (path) => path.endsWith(".classeur-new") && link.mod.discover("racing:hoe");
  await link.apply({ percentGlobal: 400 });
  expect(link.disk()).toMatchObject({
    percentGlobal: 400,
    forcedItems: ["tech:cutter", "late:axe", "racing:hoe"],
  });
  await link.lists("late:axe", "racing:hoe", "tech:cutter");

  // The site sets a value for an item before the mod has discovered that item.
  await link.apply({ forcedPercentages: { "soon:bow": 50 } }, "unknown");
  link.mod.discover("soon:bow");
  await link.stands("confirmed");
  expect([await link.rule("percent_soon_bow"), link.disk().forcedPercentages["soon:bow"]]).toEqual([
    "50",
    50,
  ]);
  await link.lists("late:axe", "racing:hoe", "soon:bow", "tech:cutter");
  expect(link.logged.join()).not.toContain("was changed on this server");
  expect(readdirSync(`${link.game.dir}/config`)).toEqual([NAME]);
});

test("a discovery between our look at the file and at the rules is no hand edit", async () => {
  const link = await setUp();
  await link.stands("idle");
  await link.logs("Connected to the game");
  // The rule is read twice while it is unknown. The third time, the bridge has just read the file.
  let reads = 0;
  link.game.faults.always((command) =>
    command === "gamerule ig:percent_soon_bow" && ++reads === 3
      ? { before: () => link.mod.discover("soon:bow") }
      : undefined,
  );
  await link.apply({ forcedPercentages: { "soon:bow": 50 } });
  expect(link.disk().forcedPercentages["soon:bow"]).toBe(50);
});

test.each([0, 1])(
  "a write of the mod's just before move %i of a replacement is kept",
  async (at) => {
    const folder = temporaryFolder();
    const files = localGameFiles(folder);
    await files.write(MOD_FILE, "old");
    let moves = 0;
    const move = async (...names) => (
      moves++ === at && (await files.write(MOD_FILE, "mod's")),
      files.move(...names)
    );
    expect(await replaceModFile({ ...files, move }, Buffer.from("old"), "ours", 100)).toBe(false);
    expect(String(await files.read(MOD_FILE))).toBe("mod's");

    const stopped = (from, to, how) =>
      how === "if-free" ? Promise.reject(new Error("killed")) : files.move(from, to, how);
    await expect(
      replaceModFile({ ...files, move: stopped }, Buffer.from("mod's"), "ours", 100),
    ).rejects.toThrow("killed");
    expect(String(await readModFile(files, 100))).toBe("mod's");
  },
);

test("a hand edit holds the server back until it is adopted or overwritten", async () => {
  const link = await setUp({ started: false });
  const { world } = link;
  const live = async () => JSON.parse((await latestVersion(world.db)).files[NAME]);
  link.editByHand({ configVersion: 1, multiplierGlobal: 3, mine: "kept" });
  await link.start();
  await until(async () => expect((await link.server()).edit).toBeDefined());
  await link.resolveEdit(() => "Adopted");
  await link.stands("confirmed");
  expect(await link.rule("dm_percent_global")).toBe("300");
  expect(link.disk()).toMatchObject({ configVersion: 2, percentGlobal: 300, mine: "kept" });

  // A hand edit restores values that the file once had. A second edit also adds an item, as a
  // discovery by the mod would.
  await link.apply({ percentGlobal: 500 });
  link.editByHand({ percentGlobal: 300 });
  await link.stands("edited");
  link.editByHand({ forcedItems: ["tech:cutter", "new:saw"] });
  await link.lists("new:saw", "tech:cutter");
  await link.publish({ percentGlobal: 500, percentAxes: 70 });
  await link.polled();
  expect([link.disk().percentGlobal, await link.rule("dm_percent_axes")]).toEqual([300, "0"]);
  await expect(resolveHandEdit(world, OPERATOR, { id: 1, seen: "another" })).rejects.toEqual(
    refusal("edits_changed"),
  );
  await link.resolveEdit(() => "Adopted");
  await link.stands("confirmed");
  expect(await live()).toEqual({ percentGlobal: 300, percentAxes: 70, mine: "kept" });

  for (const edit of [
    () => link.editByHand({ percentAxes: 1 }),
    () => link.editByHand({ percentAxes: 1 }),
    () => writeFileSync(link.file, "{"),
  ]) {
    edit();
    await link.stands("edited");
    await link.resolveEdit();
    await link.stands("confirmed");
    expect(link.disk()).toMatchObject({ percentAxes: 70, forcedItems: ["tech:cutter", "new:saw"] });
  }
});

test("a server that was down catches up, and a rule changed in the game is shown, then sent again", async () => {
  const link = await setUp();
  const { game, world } = link;
  await game.run("gamerule ig:dm_percent_boots 900");
  await link.apply({ percentBows: 50, percentHoes: 60 }, "differs");
  expect((await link.server()).report.rules).toContainEqual({
    rule: "ig:dm_percent_boots",
    wanted: "0",
    found: "900",
  });
  await sendRulesAgain(world, OPERATOR, 1);
  await link.stands("confirmed");

  await game.stop();
  await link.apply({ percentBows: 70 }, "waiting");
  await link.kill();
  await link.publish({ percentBows: 80 });
  await game.start();
  await link.start();
  await link.stands("confirmed");
  expect([await link.rule("dm_percent_bows"), await link.rule("dm_percent_hoes")]).toEqual([
    "80",
    "0",
  ]);

  await game.crash();
  await game.start();
  await until(async () => expect(await link.rule("dm_percent_bows")).toBe("80"));
});

test("the bridge's allow-lists decide, and a module that is off does nothing", async () => {
  const link = await setUp({ bridge: { configFiles: "cards.yml", defaultCommands: false } });
  await link.apply({ percentBows: 50 }, "not_allowed");
  expect((await link.server()).report.file).toBe("not_allowed");
  expect([link.disk().percentBows, link.sent()]).toEqual([0, []]);
  await link.stop();

  await turnOff(link.world, "durability");
  const calls = [];
  link.api.fault = (path) => void calls.push(path);
  await link.start({ configFiles: `cards.yml,${NAME}`, allowCommand: ["gamerule ig:*"] });
  await link.polled();
  calls.length = 0;
  await link.polled();
  expect(calls.filter((path) => path.includes("durability"))).toEqual([]);
  expect([link.disk().percentBows, link.sent()]).toEqual([0, []]);

  await turnOn(link.world, "durability");
  await link.stands("confirmed");
  expect(link.disk().percentBows).toBe(50);
});

test("a server without the mod gets no file and no rule", async () => {
  const link = await createLink({
    started: false,
    bridge: { timing: TIMING, configFiles: undefined },
  });
  await turnOn(link.world, "durability");
  await link.world.publish({ [NAME]: '{"percentBows":50}' });
  await link.start();
  await until(async () =>
    expect((await listDurabilityServers(link.world))[0].report).toMatchObject({
      file: "missing",
      game: "no_mod",
    }),
  );
  expect(existsSync(`${link.game.dir}/config`)).toBe(false);
});

async function onRentedHost(link, options) {
  await link.start({ serverDir: undefined, stateDir: temporaryFolder(), ...options });
  await link.apply({ percentBows: 50 });
  link.mod.discover("late:axe");
  await until(() =>
    expect(link.disk()).toMatchObject({
      percentBows: 50,
      forcedItems: ["tech:cutter", "late:axe"],
    }),
  );
  await link.lists("late:axe", "tech:cutter");
  await until(() => expect(readdirSync(`${link.game.dir}/config`)).toEqual([NAME]));
}

test("through a panel's SFTP the file is merged, and with RCON alone the rules are still set", async () => {
  const link = await setUp({ started: false });
  const { game } = link;
  const { address, password } = await startPanelSftp(game.dir, "a password");
  await onRentedHost(link, { sftp: address, env: { CLASSEUR_SFTP_PASSWORD: password } });
  await link.stop();

  const env = { CLASSEUR_RCON_PASSWORD: game.rcon.password };
  await link.start({
    serverDir: undefined,
    stateDir: game.dir,
    rconHost: game.rcon.host,
    rconPort: String(game.rcon.port),
    env,
  });
  await link.apply({ percentAxes: 70 });
  expect((await link.server()).report.file).toBe("no_access");
  expect([await link.rule("dm_percent_axes"), await link.rule("dm_percent_bows")]).toEqual([
    "70",
    "0",
  ]);
});

describeOnOpenSsh("through OpenSSH", () => {
  test("the file is merged", async () => {
    const [link, sshd] = [await setUp({ started: false }), await startSshd()];
    await onRentedHost(link, { sftp: sshd.address(link.game.dir), sftpKey: sshd.keyFile, env: {} });
  });
});
