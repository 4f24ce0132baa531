import { readFileSync } from "node:fs";
import path from "node:path";
import { freePort } from "../test/throwaway-postgres";
import { expect, test } from "./support/fixtures";
import { SMALL_CONFIG } from "./support/site";

test.use({ isSiteEmbedded: true });

const tinyConfig = (name) => ({
  groups: `farm:\n  name: ${name}\n`,
  cards: "farm_pig:\n  group: farm\n",
});
const BROKEN_CONFIG = tinyConfig("'L'End'");

function expectOneSentence({ status, stderr }, sentence) {
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(sentence)]);
  expect(status).toBe(1);
}

test.describe("a start that cannot work says why in one sentence", () => {
  test("a second process on the same folder", async ({ site, api }) => {
    const second = await site.run(["start"], { PORT: String(await freePort()) });
    expectOneSentence(second, /^Another Classeur process is using .*data: stop it/);
    expect(await api.call("/ledger/check")).toMatchObject({ ok: true });
  });

  test("a busy port", async ({ site, newSite }) => {
    const { PORT } = site.settings;
    const second = await (await newSite()).run(["start"], { PORT });
    expectOneSentence(second, `^Port ${PORT} is already in use`);
  });

  for (const [name, value, sentence] of [
    ["PORT", "eighty", /^PORT must be a whole number .* not "eighty"\.$/],
    ["DATABASE_URL", "cards.db", /^DATABASE_URL must look like postgres:/],
    ["CLASSEUR_URL", "https://127.0.0.1/cards", /^CLASSEUR_URL .* cannot run under a sub-path/],
  ]) {
    test(`${name}=${value}`, async ({ newSite }) => {
      expectOneSentence(await (await newSite()).run(["start"], { [name]: value }), sentence);
    });
  }

  test("an unreachable database, without its password", async ({ newSite }) => {
    const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${await freePort()}/cards`;
    const result = await (
      await newSite()
    ).run(["start"], { DATABASE_URL, CLASSEUR_DATABASE_WAIT: "1" });
    expectOneSentence(result, /^Cannot use the database at .*: nothing is listening there\.$/);
    expect(result.stdout + result.stderr).not.toContain("hunter2");
  });

  test("a broken config, after the line at fault", async ({ newSite }) => {
    const { status, stderr } = await (await newSite({ config: BROKEN_CONFIG })).run(["start"]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^groups\.yml:2:\d+ error: /),
      expect.stringMatching(/^The config in .* has errors/),
    ]);
    expect(status).toBe(1);
  });
});

test("the operator's commands work running or stopped, in a deep folder", async ({ newSite }) => {
  const site = await newSite({ config: tinyConfig("Farm") });
  // This path is far longer than the path of a Unix socket may be.
  site.settings.CLASSEUR_DATA_DIR = path.join(site.folder, "très profond ".repeat(15), "data");
  expectOneSentence(await site.run(["ledger", "verify"]), /^There is no database in /);
  await site.start();
  expectOneSentence(await site.run(["start"]), /^Another Classeur process is using /);
  const player = await site.api.join("Operated", { "card:farm_pig": 1 });

  async function operate(name, version) {
    const published = await site.cli("config", "publish", site.configFolder(tinyConfig(name)));
    expect(published).toBe(`Version ${version} is now live.`);
    expect(await site.cli("ledger", "verify")).toBe("The ledger is consistent.");
    expectOneSentence(await site.run(["login-link", "Nobody"]), /^No player "Nobody"/);
    return [
      [site.url, `>${name}<`],
      [await site.cli("login-link", player.name), `Welcome, ${player.name}`],
      [await site.cli("invite", name, "--role", "staff"), `Welcome, ${name}`],
    ];
  }
  async function expectPages(pages) {
    for (const [address, text] of pages) {
      const read = () => fetch(address, { headers: { "accept-language": "en" } });
      await expect.poll(async () => (await read()).text()).toContain(text);
    }
  }

  await expectPages([[site.url, ">Farm<"]]);
  await expectPages(await operate("Running", 2));
  expect(await site.stop()).toMatchObject({ status: 0, stderr: "" });
  const madeWhileStopped = await operate("Stopped", 3);
  await site.start();
  expect(site.output()).toContain("The live config (version 3) differs from");
  await expectPages(madeWhileStopped);
});

test("commands typed at the same moment all reach the running server", async ({ site }) => {
  const answers = await Promise.all(Array.from({ length: 6 }, () => site.cli("ledger", "verify")));
  expect(answers).toEqual(Array(6).fill("The ledger is consistent."));
});

test("config check, show and odds read a folder", async ({ newSite }) => {
  const site = await newSite();
  const json = async (command) =>
    JSON.parse(await site.cli("config", command, SMALL_CONFIG, "--json"));
  expect(await json("check")).toEqual({ problems: [] });
  expect(JSON.stringify(await json("show"))).toContain("Champimeuh dorée");
  expect(await site.cli("config", "show", SMALL_CONFIG)).toContain("Nature (drops 1 in 20)");
  expect(await json("odds")).toEqual(JSON.parse(readFileSync(`${SMALL_CONFIG}-odds.json`, "utf8")));

  const broken = await site.run(["config", "check", site.configFolder(BROKEN_CONFIG), "--json"]);
  expect(broken.status).toBe(1);
  expect(JSON.parse(broken.stdout).problems).toMatchObject([
    { severity: "error", file: "groups.yml", line: 2 },
  ]);
});
