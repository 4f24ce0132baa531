import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { connectSource, saveMapping, surveySource } from "@/lib/tcg-plugin/mirror/wizard";
import { findMariadb, findSqlite } from "../scripts/programs.js";
import { describeWithProgram } from "./needs-program";

export const describeOnSqlite = describeWithProgram(findSqlite());
export const describeOnMariadb = describeWithProgram(findMariadb());

export const ALICE = "0a11ce00-0000-4000-8000-000000000001";
/** A Bedrock player. */
export const BOB = "00000000-0000-0000-0009-01f64f65c7c3";
const bare = (uuid) => uuid.replaceAll("-", "");

/**
 * The plugin's database layout is not public, so these are three plausible ones, in SQL that both
 * SQLite and MariaDB accept. Each holds the same players, with cards of the small config.
 */
export const LAYOUTS = {
  "UUIDs and a holo count": `
    create table tcg_players (uuid varchar(36) primary key, last_name varchar(16), dust int,
      packs_opened int, boosters_opened int, trades int);
    create table tcg_cards (player_uuid varchar(36), card_id varchar(64), amount int, holo_amount int);
    create table tcg_completions (player_uuid varchar(36), group_id varchar(64), completed_at bigint);
    create table tcg_market (id int, seller_uuid varchar(36), card_id varchar(64), amount int, price int);
    insert into tcg_players values ('${ALICE}', 'Alice', 120, 30, 2, 4), ('${BOB}', '.Bob', 5, 40, 0, 0);
    insert into tcg_cards values ('${ALICE}', 'nature_pig', 3, 1), ('${ALICE}', 'nature_cow', 1, 0),
      ('${ALICE}', 'nature_fox', 1, 0), ('${ALICE}', 'nature_panda', 1, 0), ('${BOB}', 'end_shulker', 2, 0);
    insert into tcg_completions values ('${ALICE}', 'nature', 1767225600000);
    insert into tcg_market values (1, '${BOB}', 'nature_pig', 9, 10);`,

  "numbered players, binary UUIDs and a holo flag": `
    create table accounts (id int primary key, uniqueId binary(16), username varchar(16));
    create table owned (userId int, card varchar(64), isHolo boolean, quantity int);
    create table wallets (userId int, dust bigint);
    create table player_stats (userId int, stat varchar(32), value int);
    create table tcg_completions (userId int, collection varchar(64), date datetime);
    insert into accounts values (7, x'${bare(ALICE)}', 'Alice'), (8, x'${bare(BOB)}', '.Bob'),
      (9, x'${"9".repeat(32)}', 'NeverPlayed');
    insert into owned values (7, 'nature_pig', false, 3), (7, 'nature_pig', true, 1), (7, 'NATURE_COW', false, 1),
      (7, 'nature_fox', false, 1), (7, 'nature_panda', false, 1), (8, 'end_shulker', false, 2);
    insert into wallets values (7, 120), (8, 5);
    insert into player_stats values (7, 'packs_opened', 30), (7, 'BOOSTERS_OPENED', 2), (7, 'trades', 4),
      (7, 'menus_seen', 99), (8, 'packs_opened', 40);
    insert into tcg_completions values (7, 'nature', '2026-01-01 00:00:00');`,

  "French names and a row for each copy": `
    create table \`mes joueurs\` (joueur char(32), pseudo varchar(16), \`poussière\` int,
      paquets_ouverts int, boosters_ouverts int, \`échanges\` int);
    create table \`cartes\`\`; --\` (joueur char(32), \`la "carte"?\` varchar(64));
    create table cartes_brillantes (joueur char(32), carte varchar(64));
    create table tcg_completions (joueur char(32), groupe varchar(64), palier int, termine_le int);
    insert into \`mes joueurs\` values ('${bare(ALICE)}', 'Alice', 120, 30, 2, 4), ('${bare(BOB)}', '.Bob', 5, 40, 0, 0);
    insert into \`cartes\`\`; --\` values ${[
      ...["pig", "pig", "pig", "cow", "fox", "panda"].map((mob) => [ALICE, `nature_${mob}`]),
      ...Array(2).fill([BOB, "end_shulker"]),
    ].map(([uuid, card]) => `('${bare(uuid)}', '${card}')`)};
    insert into cartes_brillantes values ('${bare(ALICE)}', 'nature_pig');
    insert into tcg_completions values ('${bare(ALICE)}', 'nature', 100, 1767225600);`,
};

export const USUAL_LAYOUT = Object.values(LAYOUTS)[0];

function temporaryFile() {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-plugin-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return path.join(folder, "data.db");
}

/**
 * Runs the statements in a real `sqlite3`, which then keeps the file open until the test ends, as a
 * running plugin does.
 */
export async function runSqlite(statements, { file = temporaryFile(), journal = "wal" } = {}) {
  const child = spawn(findSqlite(), ["-bail", file], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill() && exited);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function run(more) {
    child.stdin.write(`${more};\n.print done\n`);
    for (let line; line?.value !== "done";)
      if ((line = await lines.next()).done) throw new Error("sqlite3 has stopped.");
  }
  await run(`pragma journal_mode = ${journal}; pragma synchronous = off; ${statements}`);
  return { file, run };
}

/** Sets up a mirror of `source` through the wizard, and accepts the mapping that it proposes. */
export async function mirror(world, source) {
  await chooseMode(world, OPERATOR, "mirror");
  await connectSource(world, OPERATOR, source);
  const { proposal } = await surveySource(world, OPERATOR);
  await saveMapping(world, OPERATOR, { mapping: proposal, everyMinutes: 5 });
  return proposal;
}

export async function mirrorSqlite(world, statements = USUAL_LAYOUT) {
  const plugin = await runSqlite(statements);
  return { ...plugin, mapping: await mirror(world, { kind: "file", path: plugin.file }) };
}
