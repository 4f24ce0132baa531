import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { OPERATOR } from "@/lib/platform/base/actor";
import { copySqlite } from "@/lib/platform/base/sqlite-file";
import { gatherPlayers } from "@/lib/tcg-plugin/player-import/gather-players";
import {
  ALICE,
  BOB,
  describeOnMariadb,
  describeOnSqlite,
  LAYOUTS,
  mirror,
  runSqlite,
  USUAL_LAYOUT,
} from "@/test/plugin";
import { loseSealingKey } from "@/test/servers";
import { startMariadb } from "@/test/throwaway-mariadb";
import { freePort } from "@/test/throwaway-postgres";
import { createWorld, refusal, SMALL_CONFIG } from "@/test/world";
import { findLeftOut } from "./left-out";
import { survey } from "./propose";
import { describeLink } from "./queries";
import { rowsOf } from "./read-rows";
import { refreshNow } from "./refresh";
import { openMysql } from "./sources/mysql";
import { withReader } from "./sources/with-reader";
import { sealStoredSecrets } from "./stored-secrets";
import { pluginLink } from "./tables";
import { connectSource } from "./wizard";

const { catalog } = await loadConfigFolder(SMALL_CONFIG);
const reading = (source, read) => withReader({}, source, {}, read);
const fileSource = (file) => ({ kind: "file", path: file });

async function expectTheUsualPlayers(source) {
  const rows = await reading(source, async (reader) =>
    rowsOf(reader, (await survey(reader, catalog)).proposal),
  );
  const { players, problems } = gatherPlayers(catalog, rows);
  expect(problems).toEqual([]);
  expect(players.map((one) => ({ ...one, cards: Object.fromEntries(one.cards) }))).toMatchObject([
    { uuid: BOB, name: ".Bob", dust: 5, packs: 40, cards: { "card:end_shulker": 2 } },
    {
      ...{ uuid: ALICE, name: "Alice", dust: 120, packs: 30, boosters: 2, trades: 4 },
      cards: { "card:nature_pig": 3, "holo:nature_pig": 1, "card:nature_cow": 1 },
      completions: [{ kind: "collection", subject: "nature", at: expect.any(Date) }],
    },
  ]);
  expect(players.map(({ cards }) => cards.size)).toEqual([1, 5]);
}

describeOnSqlite("SQLite", () => {
  const numbers = (file) =>
    reading(fileSource(file), async (reader) => (await reader.rows("t", ["n"], 5)).flat());

  test.each(Object.entries(LAYOUTS))("the proposed columns read %s", async (_, layout) => {
    await expectTheUsualPlayers(fileSource((await runSqlite(layout)).file));
  });

  test.each([
    ["holoCount", `('${ALICE}', 'nature_pig', 30, 1)`],
    ["holoCount", `('${ALICE}', 'nature_pig', 30, 1), ('${BOB}', 'nature_pig', 3, 2)`],
    ["holo", `('${ALICE}', 'nature_pig', 30, 0), ('${ALICE}', 'nature_pig', 1, 1)`],
  ])("a holo column is proposed as %s by rows far down its table (%#)", async (role, last) => {
    const first = Array.from({ length: 60 }, () => `('${randomUUID()}', 'nature_cow', 1, 0)`);
    const { file } = await runSqlite(`create table cards (uuid, card, owned, holo);
      insert into cards values ${first}, ${last}`);
    const { proposal } = await reading(fileSource(file), (reader) => survey(reader, catalog));
    expect(proposal.cards.columns).toEqual({
      player: "uuid",
      card: "card",
      count: "owned",
      [role]: "holo",
    });
  });

  test("the log's committed writes are read, and no file is touched", async () => {
    const { file, run } = await runSqlite("create table t (n, pad); insert into t values (1, '')");
    // With so small a cache, the open transaction spills into the write-ahead log.
    await run("pragma cache_size = 1; begin; insert into t values (2, zeroblob(200000))");
    const folder = path.dirname(file);
    const files = () => readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "hex"));
    const before = files();
    expect(statSync(`${file}-wal`).size).toBeGreaterThan(100_000);
    expect(await numbers(file)).toEqual([1]);
    expect(files()).toEqual(before);
    await run("commit");
    expect(await numbers(file)).toEqual([1, 2]);
    // After a restart, the log is overwritten from its start, so stale frames follow the new ones.
    await run("pragma wal_checkpoint(restart); update t set n = 3 where n = 1");
    expect(await numbers(file)).toEqual([3, 2]);
  });

  test("a torn write at the log's end is left out", async () => {
    const { file, run } = await runSqlite("create table t (n); insert into t values (1)");
    await run("update t set n = 2");
    const wal = readFileSync(`${file}-wal`);
    wal[wal.length - 1] ^= 0xff;
    writeFileSync(`${file}-wal`, wal);
    expect(await numbers(file)).toEqual([1]);
  });

  test("a checkpoint between two reads makes the copy start again", async () => {
    const { file, run } = await runSqlite("create table t (n); insert into t values (1)");
    let isFirst = true;
    const image = await copySqlite(async (name, maxBytes) => {
      if (name.endsWith("-journal")) return null;
      if (name.endsWith("-wal") && isFirst) await run("pragma wal_checkpoint(truncate)");
      isFirst &&= !name.endsWith("-wal");
      return readFileSync(name).subarray(0, maxBytes);
    }, file);
    writeFileSync(`${file}.copy`, image);
    expect(await numbers(`${file}.copy`)).toEqual([1]);
  });

  test("a write that is half done is never read", async () => {
    const { file, run } = await runSqlite("create table t (n, pad)", { journal: "delete" });
    await run("pragma cache_size = 1; begin; insert into t values (1, zeroblob(200000))");
    await expect(numbers(file)).rejects.toEqual(refusal("source_busy"));
    await run("commit");
    expect(await numbers(file)).toEqual([1]);
  });

  test("what is not a sound database is refused by its cause", async () => {
    const { file } = await runSqlite(USUAL_LAYOUT, { journal: "delete" });
    const bytes = readFileSync(file);
    const cases = [
      ["H:2,block:4", "source_unreadable"],
      ["", "source_unreadable"],
      [bytes.subarray(0, 5000), "source_unreadable"],
    ];
    for (const [content, code] of cases) {
      writeFileSync(`${file}.bad`, content);
      await expect(numbers(`${file}.bad`)).rejects.toEqual(refusal(code));
    }
    // Offset 28 of the header holds the number of pages.
    bytes.writeUInt32BE(40_000, 28);
    writeFileSync(`${file}.bad`, bytes);
    await expect(numbers(`${file}.bad`)).rejects.toEqual(refusal("source_too_large"));
    for (const absent of [`${file}.none`, path.dirname(file)])
      await expect(numbers(absent)).rejects.toEqual(refusal("source_not_found"));
  });

  test("only listed tables and columns are read, up to the limit", async () => {
    const { file } = await runSqlite(`${USUAL_LAYOUT} create view v as select * from tcg_cards`);
    const read = (table, card, limit?) =>
      reading(fileSource(file), (reader) =>
        rowsOf(reader, { cards: { table, columns: { player: "player_uuid", card } } }, limit),
      );
    expect(await read("tcg_cards", "card_id", 5)).toHaveLength(5);
    await expect(read("tcg_cards", "card_id", 4)).rejects.toEqual(refusal("source_too_large"));
    await expect(read("v", "card_id")).rejects.toEqual(refusal("mapping_outdated"));
    await expect(read("tcg_cards", "upper(card_id)")).rejects.toEqual(refusal("mapping_outdated"));
  });
});

describeOnMariadb("MariaDB", () => {
  const PASSWORD = "pâss 'w0rd";
  let server;
  let made = 0;
  beforeAll(async () => {
    server = await startMariadb();
    await server.run(`set names utf8mb4; create user site@'127.0.0.1' identified by "${PASSWORD}"`);
  });
  afterAll(() => server?.stop());

  async function createDatabase(layout) {
    const database = `tcg${++made}`;
    await server.run(`create database ${database}; use ${database}; ${layout}
      grant select on ${database}.* to site@'127.0.0.1'`);
    return {
      ...server.access,
      kind: "mysql",
      database,
      user: "site",
      password: PASSWORD,
      tls: "off",
    };
  }

  test.each(Object.entries(LAYOUTS))("the proposed columns read %s", async (_, layout) => {
    await expectTheUsualPlayers(await createDatabase(layout));
  });

  test("its own types are read: UUID, BIT and TIMESTAMP", async () => {
    const source = await createDatabase(`
      create table cards (owner uuid, card text, holo bit(1), count decimal(10), icon blob);
      create table tcg_completions (owner uuid, reward text, at timestamp);
      insert into cards values ('${ALICE}', 'nature_pig', 1, 2, 'x');
      insert into tcg_completions values ('${ALICE}', 'nature:50', from_unixtime(1767225600));`);
    const rows = await reading(source, async (reader) =>
      rowsOf(reader, (await survey(reader, catalog)).proposal),
    );
    const [alice] = gatherPlayers(catalog, rows).players;
    expect(Object.fromEntries(alice.cards)).toEqual({ "card:nature_pig": 0, "holo:nature_pig": 2 });
    expect(alice.completions).toEqual([
      { kind: "milestone", subject: "nature", level: "50", at: new Date("2026-01-01Z") },
    ]);
  });

  test("a DECIMAL is not taken for thousands, and a column too long to read is named", async () => {
    const source = await createDatabase(`${USUAL_LAYOUT}
      alter table tcg_players modify dust decimal(10, 3), add unopened_packs longtext;
      update tcg_players set dust = 40.25;`);
    await reading(source, async (reader) => {
      const { proposal } = await survey(reader, catalog);
      const { players } = gatherPlayers(catalog, await rowsOf(reader, proposal), { round: true });
      expect(players.map(({ dust }) => dust)).toEqual([40, 40]);
      expect(await findLeftOut(reader, catalog, proposal)).toEqual([
        { table: "tcg_market", isWhole: true, columns: ["card_id", "amount", "price"] },
        { table: "tcg_players", isWhole: false, columns: ["unopened_packs"] },
      ]);
    });
  });

  test("every table is read at one instant, in a read-only transaction", async () => {
    await reading(await createDatabase(USUAL_LAYOUT), async (reader) => {
      await server.run("delete from tcg_cards");
      expect(await reader.rows("tcg_cards", ["card_id"], 99)).toHaveLength(5);
      const open = await server.run("select trx_is_read_only from information_schema.innodb_trx");
      expect(open).toEqual([{ trx_is_read_only: 1 }]);
    });
  });

  test("a table that stays locked ends in a timeout", async () => {
    const source = await createDatabase(USUAL_LAYOUT);
    await server.run("lock tables tcg_cards write");
    const read = openMysql(source, 300).then((reader) => reader.rows("tcg_cards", ["amount"], 1));
    await expect(read).rejects.toEqual(refusal("source_timeout"));
    await server.run("unlock tables");
  });

  test("the wizard names what is wrong, and never gives the password back", async () => {
    const [world, source] = await Promise.all([createWorld(), createDatabase(USUAL_LAYOUT)]);
    await mirror(world, source);
    expect(await world.binder(BOB)).toEqual({ end_shulker: { owned: 2, holo: 0 } });
    expect(JSON.stringify(await describeLink(world.db))).not.toContain("w0rd");
    const stored = async () => JSON.stringify(await world.db.select().from(pluginLink));
    expect(await stored()).not.toContain("w0rd");

    // Store the password in clear, as release 0.1.0 did. Once it is sealed, lose the key, as
    // happens on a move to another machine.
    await world.db.update(pluginLink).set({ source });
    await sealStoredSecrets(world.db);
    expect(await stored()).not.toContain("w0rd");
    await refreshNow(world, OPERATOR);
    loseSealingKey();
    await expect(refreshNow(world, OPERATOR)).rejects.toEqual(refusal("password_lost"));
    await connectSource(world, OPERATOR, source);

    const connect = (changes) => connectSource(world, OPERATOR, { ...source, ...changes });
    await connect({ password: "" });
    const cases = [
      [{ password: "wrong w0rd" }, "source_denied"],
      // The saved password is not reused for another user or server.
      [{ ...server.access, password: "" }, "source_denied"],
      [{ ...server.access, database: "other" }, "source_not_found"],
      [{ port: await freePort() }, "source_unreachable"],
      [{ tls: "verified" }, "source_insecure"],
      [{ host: "127.0.0.1/tcg" }, "invalid_input"],
    ];
    for (const [changes, code] of cases) {
      const error = await connect(changes).catch((thrown) => thrown);
      expect(error).toEqual(refusal(code));
      expect(error.stack).not.toContain("w0rd");
    }
    expect((await describeLink(world.db)).source).toMatchObject({ user: "site", tls: "off" });
  });
});
