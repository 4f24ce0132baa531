import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { configVersions } from "@/lib/content/config/tables";
import { sealStoredSecrets } from "@/lib/tcg-plugin/mirror/stored-secrets";
import { handEdit, linkServer, loseSealingKey } from "@/test/servers";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { serverConfigs } from "./tables";

const config = (password) => `storage: { password: ${password} }\n`;
const HIDDEN = config("KEPT_ON_SERVER/storage.password");
const plugin = { folder: "plugins/TCG", missing: [] };

async function setUp(engine) {
  const world = await createWorld({ engine });
  const [survival, lobby] = [await linkServer(world), await linkServer(world, "Lobby")];
  await survival.report("applied", { plugin });
  await lobby.report("applied");
  return {
    ...{ world, survival, lobby },
    configOf: async (server, query) =>
      (await server.pull(query)).files.find(({ name }) => name === "config.yml").text,
    async stored() {
      const rows = await world.db.select().from(serverConfigs);
      const edits = rows.flatMap(({ edits }) => edits.map(({ content }) => atob(content)));
      return JSON.stringify([rows, edits, await world.db.select().from(configVersions)]);
    },
  };
}

test("a published password goes only to the servers of the plugin, and each may have its own", async () => {
  const { world, survival, lobby, configOf, stored } = await setUp();
  await world.publish({ config: config("hunter2") });
  expect([await configOf(survival), await configOf(lobby)]).toEqual([config("hunter2"), HIDDEN]);

  const { revision } = await survival.pull();
  await world.publish({ config: config("hunter3") });
  expect(await configOf(survival, { known: revision })).toBe(config("hunter3"));
  await lobby.report("edited", { edits: [handEdit("config.yml", config("hunter4"))] });
  expect([await configOf(survival), await configOf(lobby)]).toEqual(
    ["hunter3", "hunter4"].map(config),
  );
  expect(await stored()).not.toContain("hunter");

  loseSealingKey();
  await expect(survival.pull()).rejects.toEqual(refusal("password_lost"));
  expect(await configOf(survival, { keepsSecrets: "true" })).toBe(HIDDEN);
});

test.each(ENGINES)(
  "passwords that release 0.1.0 stored are taken out at start (%s)",
  async (engine) => {
    const { world, survival, lobby, configOf, stored } = await setUp(engine);
    for (const password of ["hunter1", "hunter2"]) {
      await world.db.execute(sql`insert into config_versions (id, files, author, note, created_at)
      select id + 1, files || jsonb_build_object('config', ${config(password)}::text), author, note, created_at
      from config_versions order by id desc limit 1`);
    }
    const edits = [handEdit("config.yml", "redis: { password: hunter5 }")];
    await world.db.update(serverConfigs).set({ edits });
    await sealStoredSecrets(world.db);
    const once = await stored();
    expect(once).not.toContain("hunter");
    expect([await configOf(survival), await configOf(lobby)]).toEqual([config("hunter2"), HIDDEN]);
    await sealStoredSecrets(world.db);
    expect(await stored()).toBe(once);
    await expect(world.db.update(configVersions).set({ note: "" })).rejects.toMatchObject({
      cause: { message: "config_versions is append-only" },
    });
  },
);

test.each([
  [[], config("hunter2")],
  [["config.yml"], HIDDEN],
])("a server that applied a clear password keeps it, skipping %j", async (skipped, expected) => {
  const { world, lobby, configOf } = await setUp();
  await world.db.execute(sql`insert into config_versions (id, files, author, note, created_at)
    select id + 1, files || jsonb_build_object('config', ${config("hunter2")}::text), author, note, created_at
    from config_versions order by id desc limit 1`);
  await lobby.report("applied", { skipped });
  await sealStoredSecrets(world.db);
  expect(await configOf(lobby)).toBe(expected);
});
