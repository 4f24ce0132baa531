// @module-tag slow
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { adoptEdits } from "@/lib/admin/publishing/adopt-edits";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { latestVersion } from "@/lib/content/config/versions";
import { findOpenEdits, resolveEdits } from "@/lib/link/servers/edits";
import { OPERATOR } from "@/lib/platform/base/actor";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { siteMode } from "@/lib/platform/db/site-mode";
import { listPluginServers } from "@/lib/tcg-plugin/mirror/first-contact";
import { refreshMirror } from "@/lib/tcg-plugin/mirror/refresh";
import { connectSource } from "@/lib/tcg-plugin/mirror/wizard";
import { createLink, until } from "@/test/bridge";
import { ALICE, describeOnSqlite, mirror, runSqlite, USUAL_LAYOUT } from "@/test/plugin";
import { loseSealingKey } from "@/test/servers";
import { refusal, SMALL_CONFIG } from "@/test/world";

const small = (name) => readFileSync(`${SMALL_CONFIG}/${name}.yml`, "utf8");
const GROUPS = small("groups").replace("chance: 20", "chance: 1").replaceAll("\n", "\r\n");

/**
 * The plugin's files, encoded as Notepad saves them. Boosters, objectives and messages are absent.
 */
const PLUGIN_FILES = {
  "cards.yml": Buffer.from(small("cards"), "latin1"),
  "config.yml": Buffer.from("\ufeffstorage: { type: SQLITE }\nweb: { language: EN }"),
  "groups.yml": Buffer.from(GROUPS),
};

async function linkToPlugin(files = PLUGIN_FILES) {
  const link = await createLink({
    started: false,
    game: { flavour: "paper", plugins: { tcg: () => "Reloaded" } },
    bridge: { configFiles: undefined, reloadCommand: "tcg reload" },
  });
  const folder = `${link.game.dir}/plugins/TCG`;
  mkdirSync(`${link.game.dir}/plugins/Essentials`, { recursive: true });
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
  const yaml = () =>
    Object.fromEntries(
      readdirSync(folder)
        .filter((name) => name.endsWith(".yml"))
        .map((name) => [name, readFileSync(`${folder}/${name}`)]),
    );
  return { link, world: link.world, folder, yaml };
}

describeOnSqlite("a server that runs the plugin", () => {
  test("is adopted, mirrored and configured, and stays in charge", async () => {
    const { link, world, folder, yaml } = await linkToPlugin();
    await link.start();
    await link.logs("Config version 2 is applied.");
    const { files } = await latestVersion(world.db);
    expect(Object.keys(files).sort()).toEqual(["cards", "config", "groups"]);
    expect([files.cards, files.groups]).toEqual([small("cards"), GROUPS]);
    expect(yaml()).toEqual(PLUGIN_FILES);
    expect(await siteMode(world.db)).toBe("mirror");

    const source = { kind: "bridge", server: world.server.id };
    await expect(connectSource(world, OPERATOR, source)).rejects.toEqual(
      refusal("source_not_found"),
    );
    const plugin = await runSqlite(USUAL_LAYOUT, { file: `${folder}/tcg.db` });
    await mirror(world, source);
    expect(await world.binder(ALICE)).toMatchObject({ nature_pig: { owned: 3, holo: 1 } });

    const alice = await link.join("Alice", { uuid: ALICE });
    await until(() => expect(link.game.received.join()).toContain("killed:minecraft.pig"));
    alice.kill("pig", 3);
    await until(async () => {
      const seen = await world.db.execute("select seen::text from event_sequences");
      expect([...(seen.rows ?? seen)]).toEqual([{ seen: "{[0,4)}" }]);
    });
    await plugin.run("update tcg_cards set amount = 6 where card_id = 'nature_pig'");
    world.advance(5 * MINUTE_MS);
    await refreshMirror(world);
    expect(await world.binder(ALICE)).toMatchObject({ nature_pig: { owned: 6 } });
    expect([await world.vault(ALICE), alice.items]).toEqual([{}, []]);

    link.game.pluginCalls.length = 0;
    const groups = GROUPS.replace("chance: 50", "chance: 40");
    await publishConfig(world, OPERATOR, { files: { ...files, groups }, note: "" });
    await link.logs("Config version 3 is applied.");
    expect(yaml()).toEqual({ ...PLUGIN_FILES, "groups.yml": Buffer.from(groups) });
    expect(link.game.pluginCalls).toEqual(["tcg reload"]);
  });
});

test("a plugin's files with an error are left alone, and adopted once fixed", async () => {
  const broken = { ...PLUGIN_FILES, "cards.yml": Buffer.from("pig: { name: 'L'End' }") };
  const { link, world, folder, yaml } = await linkToPlugin(broken);
  await link.start();
  await until(async () => expect(await siteMode(world.db)).toBe("mirror"));
  const { id } = world.server;
  const { seen } = await findOpenEdits(world.db, id);
  await expect(resolveEdits(world, OPERATOR, { id, seen })).rejects.toEqual(
    refusal("plugin_files_kept"),
  );
  expect(yaml()).toEqual(broken);

  writeFileSync(`${folder}/cards.yml`, PLUGIN_FILES["cards.yml"]);
  await link.logs("Config version 2 is applied.");
  expect(yaml()).toEqual(PLUGIN_FILES);
});

test("a site that is in use changes nothing until an admin says so", async () => {
  const { link, world, yaml } = await linkToPlugin();
  await world.join("Carol", { dust: 5 });
  await link.start();
  await until(async () =>
    expect(await listPluginServers(world.db)).toMatchObject([
      { folder: "plugins/TCG", isWaiting: true },
    ]),
  );
  await link.polled();
  expect([await siteMode(world.db), (await latestVersion(world.db)).id]).toEqual(["own", 1]);

  const { id } = world.server;
  const { seen } = await findOpenEdits(world.db, id);
  await adoptEdits(world, OPERATOR, { id, seen, version: 1, noteFor: String });
  await link.logs("Config version 2 is applied.");
  expect(yaml()).toEqual(PLUGIN_FILES);
});

test("the plugin keeps its password through every push, and the config never holds it", async () => {
  const config = (password) =>
    `storage:\n  type: MYSQL\n  password: ${password} # Ours\nweb: { language: EN }\n`;
  const own = config("'s3cr#t'");
  const { link, world, folder } = await linkToPlugin({ ...PLUGIN_FILES, "config.yml": own });
  const onDisk = () => readFileSync(`${folder}/config.yml`, "utf8");
  await link.start();
  await link.logs("Config version 2 is applied.");
  const { files } = await latestVersion(world.db);
  expect(files.config).toBe(config("KEPT_ON_SERVER/storage.password"));

  async function pushes(text, expected) {
    await publishConfig(world, OPERATOR, { files: { ...files, config: text }, note: "" });
    await until(() => expect(onDisk()).toBe(expected));
  }
  await pushes("web: { language: FR }\n", "web: { language: FR }\n");
  await pushes(files.config, own);

  writeFileSync(`${folder}/config.yml`, config("changed"));
  await until(() => expect(link.logged.slice(-2).join()).toMatch(/Changed on this.*is applied/));
  await pushes(`${files.config}# One\n`, `${config("changed")}# One\n`);
  loseSealingKey();
  await pushes(`${files.config}# Two\n`, `${config("changed")}# Two\n`);
});

test("a reload command that left with the plugin says to drop its flag", async () => {
  const { link, world } = await linkToPlugin();
  await link.start();
  await link.logs("Config version 2 is applied.");
  link.game.plugins.delete("tcg");
  const { files } = await latestVersion(world.db);
  await publishConfig(world, OPERATOR, { files: { ...files, groups: `${GROUPS}#` }, note: "" });
  await link.logs("restart the bridge without --reload-command");
  await link.stop();
  await link.start({ reloadCommand: undefined });
  await link.logs("Config version 3 is applied.");
});
