import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { createWorld, describeOnPostgres, ENGINES } from "@/test/world";
import { sendAhead } from "./pipeline";
import { param, statement } from "./statement";
import { siteValues } from "./tables";

const note = (db, name) => db.insert(siteValues).values({ name, value: "" });
const notes = async (db) => (await db.select().from(siteValues)).map((row) => row.name).sort();
const raise = (db, code) => db.execute(sql.raw(`do $$ begin raise sqlstate '${code}'; end $$`));

function signal() {
  let give;
  const given = new Promise((resolve) => (give = resolve));
  return { give, given };
}

describe.each(ENGINES)("transactions on %s", (engine) => {
  test("a query on the bare database, or a nested transaction, joins the open one", async () => {
    const { db } = await createWorld({ engine });
    const failing = db.transaction(async (tx) => {
      await note(tx, "direct");
      await note(db, "bare");
      await db.transaction((inner) => note(inner, "nested"));
      expect(await notes(db)).toEqual(["bare", "direct", "nested"]);
      throw new Error("after the last step");
    });

    await expect(failing).rejects.toThrow("after the last step");
    expect(await notes(db)).toEqual([]);
  });

  test("work that outlives its transaction runs on its own", async () => {
    const { db } = await createWorld({ engine });
    const ended = signal();
    let late;
    await db.transaction(async () => void (late = ended.given.then(() => note(db, "late"))));
    ended.give();
    await late;
    expect(await notes(db)).toEqual(["late"]);
  });

  test("only a deadlock is tried again, from scratch and not for ever", async () => {
    const { db } = await createWorld({ engine });
    async function attemptsWith(code, failures) {
      let attempts = 0;
      const work = async (tx) => {
        await note(tx, `${code} ${failures}, attempt ${++attempts}`);
        if (attempts <= failures) await raise(tx, code);
      };
      await db.transaction(work).catch(() => {});
      return attempts;
    }

    expect(await attemptsWith("40P01", 2)).toBe(3);
    expect(await attemptsWith("40P01", 50)).toBeLessThan(10);
    expect(await attemptsWith("23505", 1)).toBe(1);
    expect(await notes(db)).toEqual(["40P01 2, attempt 3"]);
  });
});

describeOnPostgres("races", () => {
  test("both sides of a real deadlock succeed", async () => {
    const { db } = await createWorld();
    const held = [signal(), signal()];
    let attempts = 0;
    const cross = (mine, theirs) =>
      db.transaction(async (tx) => {
        attempts++;
        await tx.execute(sql`select pg_advisory_xact_lock(${mine}::integer)`);
        held[mine].give();
        await held[theirs].given;
        await tx.execute(sql`select pg_advisory_xact_lock(${theirs}::integer)`);
        await note(tx, `side ${mine}`);
      });

    await Promise.all([cross(0, 1), cross(1, 0)]);

    expect(attempts).toBeGreaterThan(2);
    expect(await notes(db)).toEqual(["side 0", "side 1"]);
  });

  test(
    "a deadlock in a write that the commit did not wait for is tried again",
    { tags: ["slow"] },
    async () => {
      const { db } = await createWorld();
      const lock = statement({
        takes: { key: param.integer },
        sql: ({ key }) => sql`select pg_advisory_xact_lock(${key})`,
      });
      const held = [signal(), signal()];
      const cross = (mine, theirs) =>
        db.transaction(async (tx) => {
          await lock(tx, { key: mine });
          await note(tx, `side ${mine}`);
          held[mine].give();
          await held[theirs].given;
          await sendAhead(tx, lock(tx, { key: theirs }));
        });

      await Promise.all([cross(0, 1), cross(1, 0)]);

      expect(await notes(db)).toEqual(["side 0", "side 1"]);
    },
  );

  test("a request is not drawn into another's transaction", async () => {
    const { db } = await createWorld();
    const [opened, written] = [signal(), signal()];
    const failing = db.transaction(async () => {
      opened.give();
      await written.given;
      throw new Error("rolled back");
    });
    await opened.given;
    await note(db, "outside");
    written.give();

    await expect(failing).rejects.toThrow("rolled back");
    expect(await notes(db)).toEqual(["outside"]);
  });
});
