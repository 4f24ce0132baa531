import type { PGlite } from "@electric-sql/pglite";
import type { TransactionSql } from "postgres";
import type { Db } from "./database";

/** The driver under a Drizzle session. Only PostgreSQL's driver has `unsafe`. */
export const driverOf = (session: Db["_"]["session"]) =>
  Reflect.get(session, "client") as TransactionSql | Pick<PGlite, "query">;
