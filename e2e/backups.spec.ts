import { readdirSync } from "node:fs";
import path from "node:path";
import postgres from "postgres";
import { startPostgres } from "../test/throwaway-postgres";
import { expect, test } from "./support/fixtures";

test.use({ isSiteEmbedded: true });

test("a running site moves to PostgreSQL and back, and then backs itself up", async ({
  site,
  join,
  staffPage,
  newSite,
}) => {
  const server = await startPostgres();
  test.skip(!server, "This machine has no PostgreSQL.");
  const { CLASSEUR_SERVER_KEY } = site.settings;
  const moved = await newSite({ env: { CLASSEUR_SERVER_KEY } });
  const [first, second] = ["first.gz", "second.gz"].map((name) => path.join(moved.folder, name));
  const onPostgres = (...args) => moved.run(args, { DATABASE_URL: server.url() });
  const failure = (cause) => ({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
  const player = await join("Mover", { "booster:booster_5": 2 });
  const { page } = await staffPage("admin");
  const client = postgres(server.url());
  try {
    expect(await site.cli("backup", first)).toMatch(/^Backed up [\d,]+ rows/);
    expect(readdirSync(path.join(site.settings.CLASSEUR_DATA_DIR, "outgoing"))).toEqual([]);
    expect(await site.run(["restore", first, "--replace"])).toEqual(failure(/stop it first/));

    await test.step("processes that start together migrate once", async () => {
      const together = await Promise.all([1, 2, 3].map(() => onPostgres("ledger", "verify")));
      expect(together).toMatchObject(Array(3).fill({ status: 0, stderr: "" }));
      const migrations = readdirSync("drizzle").filter((name) => name.endsWith(".sql"));
      expect(await client`select from migrations`).toHaveLength(migrations.length);
    });
    expect(await onPostgres("restore", first)).toMatchObject({ status: 0, stderr: "" });
    expect(await onPostgres("backup", second)).toMatchObject({ status: 0, stderr: "" });

    await client`insert into migrations (position) values (999)`;
    expect(await onPostgres("start")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/written by a newer Classeur: upgrade/),
    });
  } finally {
    await client.end();
    await server.stop();
  }

  await moved.cli("restore", second);
  await moved.start();
  expect(await moved.api.player(player)).toEqual(await site.api.player(player));
  await moved.api.open(player, "booster:booster_5");
  expect(await moved.cli("ledger", "verify")).toBe("The ledger is consistent.");

  // Cookies ignore ports, so the page sends the second site the session that the first one issued.
  const team = `${moved.url}/admin/team`;
  await expect.poll(async () => (await page.request.get(team)).text()).toContain("Last backup: ");
  expect(readdirSync(path.join(moved.settings.CLASSEUR_DATA_DIR, "backups"))).toHaveLength(1);
});
