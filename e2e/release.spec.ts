// What release 0.1.0 left with its owners must keep working: its bridge, its databases and its
// session cookies. Its backup is tested in lib/admin/backups/round-trip.test.ts.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readBackupFile } from "@/lib/admin/backups/read-file";
import { DurabilityMod, startSimulator } from "../simulator";
import { announce } from "./support/announcements";
import { main, vaultOf } from "./support/economy";
import { expect } from "./support/fixtures";
import { hears } from "./support/game";
import { acceptInvitation, button, signInByLink, title, visit } from "./support/pages";
import { test } from "./support/postgres";
import { clockStartingAt, RELEASED_KEY, releasedFile, releasedRecord } from "./support/release";

const [PIG, PACK] = ["card:pig", "pack:farm_pack"];
const SQUARES = "apple bone bread coal diamond egg feather flint paper".split(" ");

/** Every pig drops a pack, whose one card is never holo. No reward is paid. */
const configWith = (description) => ({
  config: {
    web: { language: "EN" },
    holo: { chance: 0 },
    milestones: {},
    binder_completion: { commands: [] },
  },
  groups: { farm: { name: "Farm", package_drop_chance: 1 } },
  cards: { pig: { group: "farm", name: "Pig", entity: "PIG", description: [description] } },
  bingo: { pools: { nine: { name: "Nine", items: SQUARES } } },
});

test("the released bridge works with this site, and a new bridge takes over from it", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ config: configWith("First") })).start();
  const { api, url } = site;
  for (const id of ["bingo", "durability"]) await site.cli("module", "on", id);
  const dir = path.join(site.folder, "game");
  const mods = [new DurabilityMod(["techmod:cutter"])];
  const game = await startSimulator({ dir, version: "26.2", flavour: "fabric", mods });
  const onDisk = (file) => readFileSync(path.join(dir, file), "utf8");
  const journal = () => JSON.parse(onDisk("classeur/journal.json"));

  function startBridge(source) {
    const script = path.join(dir, "classeur-bridge.mjs");
    writeFileSync(script, source);
    return site.launch(script, ["--server-dir", dir, "--url", url]);
  }

  async function publishAndExpectInGame(description, percentWeapons) {
    const folder = site.configFolder(configWith(description));
    const durability = JSON.stringify({ configVersion: 2, percentWeapons });
    writeFileSync(path.join(folder, "durability-multiplier.json"), durability);
    await site.cli("config", "publish", folder);
    await expect(() => expect(onDisk("classeur/config/cards.yml")).toContain(description)).toPass({
      timeout: 30_000,
    });
    await expect
      .poll(() => game.run("gamerule ig:dm_percent_weapons"))
      .toMatch(new RegExp(` ${percentWeapons}$`));
    const written = JSON.parse(onDisk("config/durability-multiplier.json"));
    expect(written).toMatchObject({ percentWeapons });
  }

  try {
    const released = startBridge(releasedFile("bridge.mjs"));
    const [alice, bob] = [game.join("Alice"), game.join("Bob")];
    const holds = (vault) => expect.poll(() => vaultOf(api, alice)).toEqual(vault);
    const [admin, board] = [await pageAt(url), await pageAt(url)];
    const scores = (...points) =>
      expect(board.locator("[data-points]")).toHaveText(points.map(String));

    async function withdraw() {
      await api.call(`/players/${alice.uuid}/deliveries`, { asset: PIG, amount: 1 });
      await expect.poll(() => alice.items).toMatchObject([{ name: "Pig", count: 1 }]);
      await holds({});
    }

    await test.step("a kill becomes a pack, and the pack a card", async () => {
      await hears(alice, "Welcome");
      alice.kill("pig");
      await hears(alice, "[OPEN]");
      await holds({ [PACK]: 1 });
      alice.click("[OPEN]");
      await holds({ [PIG]: 1 });
    });

    await test.step("the card goes to the game and back, then to the game again", async () => {
      await withdraw();
      alice.type("/trigger classeur.deposit");
      await holds({ [PIG]: 1 });
      expect(alice.items).toEqual([]);
      await withdraw();
    });

    await test.step("the config and Durability's settings reach the server", () =>
      publishAndExpectInGame("Second", 300));

    await test.step("a find scores in Bingo", async () => {
      await acceptInvitation(admin, await site.cli("invite", "Host", "--role", "admin"));
      await visit(admin, "/admin/bingo");
      await button(admin, "Open the match to players").click();
      for (const [player, team] of [
        [alice, "Red"],
        [bob, "Blue"],
      ]) {
        await board.context().clearCookies();
        await signInByLink(board, await api.loginLink(player));
        await visit(board, "/bingo");
        await button(board, `Join ${team}`).click();
        await expect(board.getByRole("list", { name: "Teams" })).toContainText(player.name);
      }
      await button(admin, "Start").click();
      await hears(bob, "Commands:");
      bob.obtain("apple");
      await scores(2, 0);
      for (const page of [admin, board]) await page.goto("about:blank");
    });

    await test.step("an announcement reaches the chat", async () => {
      await announce(admin, "Fireworks <tonight>", "/shop");
      for (const player of [alice, bob]) await hears(player, `Fireworks <tonight> ${url}/shop`);
      await admin.goto("about:blank");
    });

    const journalId = journal().id;
    await test.step("the released bridge is killed with a kill still to report", async () => {
      await site.stop();
      alice.kill("pig");
      await expect.poll(() => journal().sightings).toHaveLength(1);
      released.child.kill("SIGKILL");
      await released.ended;
      bob.obtain("bone");
      await site.start();
    });

    await test.step("the new bridge carries on from the same state folder", async () => {
      startBridge(await (await fetch(`${url}/bridge.mjs`)).text());
      await holds({ [PACK]: 1 });
      alice.type("/trigger classeur.deposit");
      await holds({ [PACK]: 1, [PIG]: 1 });
      expect(alice.items).toEqual([]);
      await visit(board, "/bingo");
      await scores(4, 0);
      await publishAndExpectInGame("Third", 400);

      expect(journal()).toMatchObject({ id: journalId, sightings: [], setAside: [] });
      expect(await vaultOf(api, alice)).toEqual({ [PACK]: 1, [PIG]: 1 });
      expect(await api.call("/ledger/check")).toMatchObject({ ok: true });
    });
  } finally {
    await game.close();
  }
});

/** Migrates the site's database, and counts each table's rows through a backup. */
async function countRows(site) {
  const file = path.join(site.folder, "count.gz");
  expect(await site.cli("ledger", "verify")).toBe("The ledger is consistent.");
  await site.cli("backup", file);
  const counts = {};
  await readBackupFile(file, async (_, blocks) => {
    for await (const { table, rows } of blocks) counts[table] = (counts[table] ?? 0) + rows;
  });
  return counts;
}

async function expectWhole(site, { savedAt, rows, answers, cookies, player }, pageAt) {
  Object.assign(site.settings, clockStartingAt(savedAt));

  await test.step("every row is kept", async () => {
    const counts = await countRows(site);
    for (const [table, count] of Object.entries(rows))
      expect.soft(counts[table], table).toBeGreaterThanOrEqual(count);
  });

  await test.step("the API says what the release said", async () => {
    await site.start();
    for (const [address, answer] of Object.entries(answers))
      expect.soft(await site.api.call(address), address).toMatchObject(answer);
  });

  await test.step("the release's cookies still sign in", async () => {
    const page = await pageAt(site.url);
    const visitWith = async (value, address) => {
      await page.context().addCookies([{ name: "classeur.session", value, url: site.url }]);
      await visit(page, address);
    };
    await visitWith(cookies.player, "/account");
    await expect(main(page)).toContainText(player.name);
    await visitWith(cookies.owner, "/admin/team");
    await expect(title(page)).toHaveText("Team");
    await page.close();
  });

  await test.step("the game goes on", async () => {
    expect((await site.api.open(player, "booster:booster_5")).cards).toHaveLength(5);
    expect(await site.api.call("/ledger/check")).toMatchObject({ ok: true });
    expect(await site.stop()).toMatchObject({ status: 0, stderr: "" });
  });
}

test("a data folder of the release opens whole, with its sessions", async ({ newSite, pageAt }) => {
  const site = await newSite({ fromScratch: true, env: { CLASSEUR_SERVER_KEY: RELEASED_KEY } });
  const cwd = site.settings.CLASSEUR_DATA_DIR;
  mkdirSync(cwd);
  execFileSync("tar", ["-xf", "-"], { cwd, input: releasedFile("data-folder.tar") });
  await expectWhole(site, releasedRecord("embedded"), pageAt);
});

test("a PostgreSQL database of the release opens whole, with its sessions", async ({
  database,
  newSite,
  pageAt,
}) => {
  await database.sql.unsafe(String(releasedFile("postgres.sql")));
  const env = { DATABASE_URL: database.url(), CLASSEUR_SERVER_KEY: RELEASED_KEY };
  await expectWhole(await newSite({ env }), releasedRecord("postgres"), pageAt);
});
