import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { createDatabase, describeOnPostgres, liveHubOf } from "@/test/world";
import { signal } from "./live";

describeOnPostgres("a listening connection that is lost", () => {
  test("is made again, and subscribers are told of the gap", async () => {
    const { db } = await createDatabase("postgres");
    const heard = [];
    (await liveHubOf(db)).subscribe({ onSignal: (one) => heard.push(one), onClose() {} });
    await db.execute(sql`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`);
    await vi.waitUntil(() => heard.length > 0, { timeout: 20_000 });
    await db.transaction((tx) => signal(tx, { config: 7 }));
    await vi.waitUntil(() => heard.length > 1, { timeout: 20_000 });
    expect(heard).toEqual([{ everything: true }, { config: 7 }]);
  });
});
