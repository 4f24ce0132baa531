import { createConnection, type Connection } from "mysql2";
import { groupBy } from "@/lib/platform/base/lists";
import { errorCode } from "@/lib/platform/base/operator-error";
import { Refusal, type RefusalCode } from "@/lib/platform/base/refusal";
import { clip, MAX_TABLES, selectOf, TIMEOUT_MS, type MysqlSource, type Reader } from "../source";

const CONNECT_MS = 10_000;

const COLUMNS = `
  select table_name, column_name, column_type in ('bit(1)', 'tinyint(1)'),
    data_type regexp 'blob$|^(medium|long)text$|^json$'
  from information_schema.columns
  where table_schema = database()
    and table_name in (
      select table_name from information_schema.tables
      where table_schema = database() and table_type <> 'VIEW')
  order by table_name, ordinal_position limit 50000`;

const CAUSES: [RegExp, RefusalCode][] = [
  [/ACCESS_DENIED|HOST_NOT_PRIVILEGED|HOST_IS_BLOCKED|AUTH|ACCOUNT|PASSWORD/, "source_denied"],
  [/SSL|TLS|CERT|SECURE_TRANSPORT/, "source_insecure"],
  [/BAD_DB/, "source_not_found"],
  [/NO_SUCH_TABLE|BAD_FIELD/, "mapping_outdated"],
  [/^ER_.*(TIMEOUT|INTERRUPTED)/, "source_timeout"],
  [/^ER_(CON_COUNT|TOO_MANY_USER_CONN|USER_LIMIT|TABLE_DEF_CHANGED)/, "source_busy"],
  [/^ER_/, "source_unreadable"],
];

/** Keeps only the driver's error code, since its messages and fields name the user and the host. */
function refusalOf(error: unknown): Refusal {
  const code = errorCode(error) ?? "no answer";
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? "source_unreachable";
  return new Refusal(cause, `The plugin's database could not be read (${code}).`);
}

const connect = ({ host, port, database, user, password, tls }: MysqlSource): Connection =>
  createConnection({
    ...{ host, port, database, user, password },
    ...(tls !== "off" && {
      ssl: { rejectUnauthorized: tls === "verified", verifyIdentity: tls === "verified" },
    }),
    connectTimeout: CONNECT_MS,
    // With this capability on, the MySQL server could ask to read any file on the site's machine.
    flags: ["-LOCAL_FILES"],
    rowsAsArray: true,
    supportBigNumbers: true,
    // As text, the DECIMAL "40.500" could be misread as forty thousand five hundred.
    decimalNumbers: true,
    timezone: "Z",
    typeCast: (field, next) => (field.type === "BIT" ? (field.buffer()?.at(-1) ?? null) : next()),
  });

export async function openMysql(source: MysqlSource, timeoutMs = TIMEOUT_MS): Promise<Reader> {
  const connection = connect(source);
  let timer: NodeJS.Timeout | undefined;
  const broken = new Promise<never>((_, reject) => {
    connection.on("error", (error) => reject(refusalOf(error)));
    const late = () => reject(new Refusal("source_timeout", "The database took too long."));
    timer = setTimeout(late, timeoutMs);
  });
  broken.catch(() => connection.destroy());

  function run(statement: string) {
    const answered = new Promise<unknown[][]>((resolve, reject) => {
      const rows: unknown[][] = [];
      connection
        .query(statement)
        .on("result", (row: unknown) => Array.isArray(row) && rows.push(row.map(clip)))
        .on("error", (error) => reject(refusalOf(error)))
        .on("end", () => resolve(rows));
    });
    return Promise.race([broken, answered]);
  }
  function close() {
    clearTimeout(timer);
    // Close with `end` first, or the server logs each refresh as an aborted connection.
    connection.end(() => connection.destroy());
  }

  try {
    await run("set time_zone = '+00:00', lock_wait_timeout = 30");
    await run("set session transaction isolation level repeatable read");
    await run("start transaction read only, with consistent snapshot");
    const columns = await run(COLUMNS);
    const listed = (isLong: boolean) =>
      groupBy(
        columns.filter((row) => Boolean(Number(row[3])) === isLong),
        ([table]) => String(table),
      );
    const byTable = listed(false);
    const longColumns = new Map(
      [...listed(true)].map(([name, rows]) => [name, rows.map(([, column]) => String(column))]),
    );
    const tables = [...byTable].map(([name, rows]) => ({
      name,
      columns: rows.map(([, column]) => String(column)),
      flags: rows.flatMap(([, column, isFlag]) => (Number(isFlag) ? [String(column)] : [])),
    }));
    return {
      tables: likeliestFirst(tables).slice(0, MAX_TABLES),
      longColumns,
      rows: (table, columns, limit) => run(selectOf(table, columns, limit)),
      close,
    };
  } catch (error) {
    clearTimeout(timer);
    connection.destroy();
    throw error;
  }
}

/**
 * Sorts tables with "tcg" in their name first. A database shared by many plugins may have more than
 * `MAX_TABLES` tables, and the rest are dropped.
 */
const likeliestFirst = (tables: Reader["tables"]) =>
  tables.toSorted((a, b) => Number(/tcg/i.test(b.name)) - Number(/tcg/i.test(a.name)));
