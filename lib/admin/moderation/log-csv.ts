import { stringify } from "csv-stringify/sync";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { LogQuery } from "@/lib/contracts/protocol/operations";
import { describeAssets, inOneLine } from "@/lib/core/module-api/describe-assets";
import { explainOperation } from "@/lib/core/module-api/explain-operation";
import type { Stack } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import { dropOrigin } from "./drop-origin";
import { assetsIn, type LoggedOperation } from "./log";
import type { ReportedTrade } from "./reported-trades";
import { searchStaffLog } from "./staff-log";

const ROWS_PER_READ = 1000;
export const MAX_EXPORTED_ROWS = 100_000;

const HEADER =
  "id time kind player player_uuid player_gave player_got other other_uuid other_gave other_got tax by reversed_by held player_set_aside player_released auction reason mob world item_names".split(
    " ",
  );

/** Stands for the amount of a bid while its auction is open. */
const SEALED = "secret";

const describe = (stacks: readonly Stack[] = []) =>
  stacks
    .map(
      ({ asset, amount }) => `${asset === "money" ? (amount / 100).toFixed(2) : amount} ${asset}`,
    )
    .join(", ");

type LookOf = Awaited<ReturnType<typeof describeAssets>>;

/**
 * Says what each of the modules' assets is, since its id may be a hash. Players type parts of these
 * names, so they stay out of the columns that hold amounts.
 */
const namesIn = (operation: LoggedOperation, lookOf: LookOf) =>
  distinct(assetsIn(operation))
    .flatMap((asset) => {
      const look = lookOf(asset);
      return look ? [`${asset}: ${inOneLine(look)}`] : [];
    })
    .join(" | ") || null;

function toRow(operation: LoggedOperation, locale: Locale, lookOf: LookOf) {
  const { id, at, kind, parties, taxes, actor, actorName } = operation;
  const { reversedBy, held, auction, isSealed, reason } = operation;
  const { mob, world } = dropOrigin(operation, locale);
  const sides = [parties[0], parties[1]].flatMap((party) => [
    party?.player.name,
    party?.player.uuid,
    describe(party?.gave),
    describe(party?.got),
  ]);
  return [
    id,
    at.toISOString(),
    kind,
    ...sides,
    describe(taxes),
    actorName ?? actor,
    reversedBy,
    describe(held ? [held] : []),
    isSealed && kind === "bid" ? SEALED : describe(parties[0]?.setAside),
    isSealed && kind === "return" ? SEALED : describe(parties[0]?.released),
    auction,
    reason ?? explainOperation(operation, locale) ?? null,
    mob,
    world,
    namesIn(operation, lookOf),
  ];
}

/** A reported trade has no operation id and no UUIDs. Its items are as the plugin wrote them. */
function toReportedRow({ at, kind, player, gave, other, got, server }: ReportedTrade) {
  const sides = [player, null, gave, got, other, null, got, gave];
  const cells = [null, at.toISOString(), kind, ...sides, "", server, null, "", "", ""];
  return HEADER.map((_, column) => cells[column] ?? null);
}

/**
 * A player may be named `=1+1`, or `a;=1+1` for a French spreadsheet that splits on semicolons.
 * So all text is quoted, and whatever could start a formula gets an apostrophe before it.
 */
const toCsv = (rows: unknown[][]) =>
  stringify(rows, {
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
    cast: { string: (text) => text.replace(/;(?="*[=+\-@])/g, ";'") },
  });

/**
 * The log as CSV, a piece at a time. The byte order mark tells Excel that it is UTF-8. Only mobs,
 * worlds and what modules say are translated.
 */
export async function* logCsv(
  db: Db,
  catalog: Catalog,
  query: LogQuery,
  locale: Locale = "en",
): AsyncGenerator<string> {
  yield `\ufeff${toCsv([HEADER])}`;
  let cursor = "";
  for (let exported = 0; exported < MAX_EXPORTED_ROWS; exported += ROWS_PER_READ) {
    const { rows, next } = await searchStaffLog(db, catalog, query, cursor, ROWS_PER_READ);
    const assets = rows.flatMap((row) => (row.kind === "reported" ? [] : assetsIn(row)));
    const lookOf = await describeAssets(db, assets, locale);
    yield toCsv(
      rows.map((row) =>
        row.kind === "reported" ? toReportedRow(row) : toRow(row, locale, lookOf),
      ),
    );
    if (!next) return;
    cursor = next;
  }
}
