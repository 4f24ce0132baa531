import { Refusal } from "@/lib/platform/base/refusal";
import { isSealed, unseal } from "@/lib/platform/base/sealing";
import { copySqlite } from "@/lib/platform/base/sqlite-file";
import type { Context } from "@/lib/platform/db/context";
import type { Reader, Source } from "../source";
import { copyFromBridge, type Freshness } from "./bridge-copy";
import { openMysql } from "./mysql";
import { openSqlite, readLocal } from "./sqlite";

function opened(password: string): string {
  const text = isSealed(password) ? unseal(password) : password;
  if (text !== undefined) return text;
  throw new Refusal("password_lost", "The saved password cannot be opened here: type it again.");
}

async function open(context: Context, source: Source, wanted: Freshness): Promise<Reader> {
  if (source.kind === "mysql") return openMysql({ ...source, password: opened(source.password) });
  if (source.kind === "file") return openSqlite(await copySqlite(readLocal, source.path));
  return openSqlite(await copyFromBridge(context, source.server, wanted));
}

/** May take a minute, so it must not be called inside a transaction. */
export async function withReader<T>(
  context: Context,
  source: Source,
  wanted: Freshness,
  read: (reader: Reader) => T | Promise<T>,
): Promise<T> {
  const reader = await open(context, source, wanted);
  try {
    return await read(reader);
  } finally {
    reader.close();
  }
}
