// @module-tag slow
import { spawn } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { log } from "@/lib/platform/base/log";
import { findPgBouncer } from "@/scripts/programs";
import { scratchFolder } from "@/test/backups";
import { freePort, unprivilegedUser } from "@/test/throwaway-postgres";
import { ENGINES, newPostgresUrl } from "@/test/world";
import { openPostgres } from "./postgres";

async function behindPgBouncer(mode) {
  const [url, port, folder] = [new URL(await newPostgresUrl()), await freePort(), scratchFolder()];
  chmodSync(folder, 0o755);
  const settings = `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`;
  const file = path.join(folder, "pgbouncer.ini");
  writeFileSync(file, settings);
  const pooler = spawn(findPgBouncer(), [file], { ...unprivilegedUser(), stdio: "ignore" });
  onTestFinished(() => void pooler.kill("SIGKILL"));
  url.port = String(port);
  const connection = await openPostgres(url.href, { seconds: 30 });
  onTestFinished(() => connection.close());
  return connection.availability;
}

describe.skipIf(!findPgBouncer() || !ENGINES.includes("postgres"))("behind PgBouncer", () => {
  test.each([
    ["transaction", true, [[expect.stringContaining("pooler in transaction mode")]]],
    ["session", false, []],
  ])("in %s mode, whether signals are lost is found: %s", async (mode, isDeaf, warnings) => {
    const warn = vi.spyOn(log, "warn").mockReturnValue();
    const database = await behindPgBouncer(mode);
    await database.testSignals();
    expect([database.isDeaf, warn.mock.calls]).toEqual([isDeaf, warnings]);
  });
});
