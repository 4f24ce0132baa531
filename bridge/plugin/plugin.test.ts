import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OPERATOR } from "@/lib/base/actor";
import { MINUTE_MS } from "@/lib/base/time";
import { latestVersion } from "@/lib/config/versions";
import { siteMode } from "@/lib/db/site-mode";
import { listPluginServers } from "@/lib/mirror/first-contact";
import { refreshMirror } from "@/lib/mirror/refresh";
import { connectSource } from "@/lib/mirror/wizard";
import { adoptEdits } from "@/lib/publishing/adopt-edits";
import { publishConfig } from "@/lib/publishing/publish-config";
import { findOpenEdits, settleEdits } from "@/lib/servers/edits";
import { createLink, until } from "@/test/bridge";
import { ALICE, describeOnSqlite, mirror, runSqlite, USUAL_LAYOUT } from "@/test/plugin";
import { refusal, SMALL_CONFIG } from "@/test/world";

const small = (name) => readFileSync(`${SMALL_CONFIG}/${name}.yml`, "utf8");
const GROUPS = small("groups").replace("chance: 20", "chance: 1").replaceAll("\n", "\r\n");

/** As Notepad leaves them, and with no boosters, objectives or messages. */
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
      const seen = await world.db.execute("select * from event_digests");
      expect(seen.rows ?? seen).toHaveLength(4);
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
  await expect(settleEdits(world, OPERATOR, { id, seen })).rejects.toEqual(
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
