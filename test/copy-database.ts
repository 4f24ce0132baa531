import { randomUUID } from "node:crypto";
import postgres from "postgres";

/** Copies `template` on the server at `serverUrl`, which ends with the slash before a database's name. */
export async function copyDatabase(serverUrl, template) {
  function administer(statement) {
    const admin = postgres(`${serverUrl}postgres`, { fetch_types: false });
    return admin.unsafe(statement).finally(() => admin.end());
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name} template ${template} strategy file_copy`);
  return {
    url: serverUrl + name,
    // The drop is not awaited: it only frees disk space, and the server may have stopped by then.
    drop: () => void administer(`drop database ${name} with (force)`).catch(() => {}),
  };
}
