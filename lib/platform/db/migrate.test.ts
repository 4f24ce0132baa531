import { readdirSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createDatabase, describeOnPostgres } from "@/test/world";
import { migrate } from "./migrate";
import { keepFirstValue, readSiteValue } from "./site-values";

test("migrating again keeps the data", async () => {
  const { db } = await createDatabase();
  await migrate(db, "drizzle");
  await keepFirstValue(db, "purpose", "demo");
  await migrate(db, "drizzle");
  expect(await readSiteValue(db, "purpose")).toBe("demo");
});

test("a database from a newer version is refused", async () => {
  const { db } = await createDatabase();
  await migrate(db, "drizzle");
  await db.execute(sql`insert into migrations (position) values (9999)`);
  await expect(migrate(db, "drizzle")).rejects.toThrow("newer Classeur");
});

describeOnPostgres("instances that start together", () => {
  test("apply each migration once, and agree on one secret", async () => {
    const { db, connect } = await createDatabase("postgres", "template1");
    const instances = [db, await connect(), await connect(), await connect()];

    await Promise.all(instances.map((each) => migrate(each, "drizzle")));
    const secrets = await Promise.all(
      instances.map((each, index) => keepFirstValue(each, "session_secret", `secret ${index}`)),
    );

    const files = readdirSync("drizzle").filter((file) => file.endsWith(".sql"));
    expect(await db.execute(sql`select from migrations`)).toHaveLength(files.length);
    expect(new Set(secrets).size).toBe(1);
  });
});
