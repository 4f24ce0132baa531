import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { z } from "zod";
import { createDatabase, ENGINES } from "@/test/world";
import { databaseFault } from "./faults";
import { checkAhead, sendAhead, together } from "./pipeline";
import { param, statement } from "./statement";

const note = statement({
  takes: { word: param.text },
  sql: ({ word }) => sql`insert into notes (word) values (${word})`,
});

const readNotes = statement({
  takes: {},
  gives: z.object({ word: z.string() }).transform(({ word }) => word),
  sql: () => sql`select word from notes order by position`,
});

test.each(ENGINES)("statements sent without waiting act as if awaited, on %s", async (engine) => {
  const { db } = await createDatabase(engine);
  await db.execute(sql`create table notes (position serial, word text unique)`);
  const ahead = (tx, word) => sendAhead(tx, note(tx, { word }));
  const failureOf = (work) =>
    db.transaction(work).then(
      () => "committed",
      (error) => databaseFault(error)?.code ?? error.message,
    );
  const DUPLICATE = "23505";

  const [, , seen] = await db.transaction(async (tx) => {
    await ahead(tx, "a");
    const answers = await together(tx, note(tx, { word: "b" }), ahead(db, "c"), readNotes(tx, {}));
    await ahead(tx, "d");
    return answers;
  });
  expect(seen).toEqual(["a", "b", "c"]);

  // A failed write is reported as itself, whether it is the last step or makes a later one fail
  // too.
  expect(await failureOf((tx) => together(tx, ahead(tx, "e"), ahead(tx, "a")))).toBe(DUPLICATE);
  expect(await failureOf((tx) => ahead(tx, "a").then(() => readNotes(tx, {})))).toBe(DUPLICATE);

  const refuseLate = async (tx) => {
    await readNotes(tx, {});
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error("refused");
  };
  expect(await failureOf((tx) => together(tx, refuseLate(tx), note(tx, { word: "a" })))).toBe(
    "refused",
  );
  expect(await failureOf((tx) => together(tx, refuseLate(tx), ahead(tx, "f")))).toBe("refused");

  await expect(ahead(db, "a")).rejects.toThrow();
  expect(await readNotes(db, {})).toEqual(["a", "b", "c", "d"]);
});

test.each(ENGINES)(
  "a step that could be overtaken fails its transaction, on %s",
  async (engine) => {
    const { db } = await createDatabase(engine);
    await db.execute(sql`create table notes (position serial, word text unique)`);
    const lateSteps = {
      "a Drizzle query": (tx) => tx.select({ word: sql`word` }).from(sql`notes`),
      "raw SQL": (tx) => tx.execute(sql`insert into notes (word) values ('a')`),
      "a second statement": (tx) => readNotes(tx, {}).then(() => note(tx, { word: "a" })),
      "a statement through the ambient db": () => Promise.resolve().then(() => readNotes(db, {})),
    };
    for (const [name, late] of Object.entries(lateSteps)) {
      const running = db.transaction((tx) => together(tx, late(tx), note(tx, { word: "b" })));
      await expect(running, name).rejects.toThrow("sent a query after its first await");
    }
    await expect(together(db, readNotes(db, {}))).rejects.toThrow("needs an open transaction");
    expect(await readNotes(db, {})).toEqual([]);

    await db.transaction(async (tx) => {
      await together(tx, note(tx, { word: "a" }), note(tx, { word: "b" }));
      await lateSteps["a Drizzle query"](tx);
    });
    expect(await readNotes(db, {})).toEqual(["a", "b"]);
  },
);

test.each(ENGINES)("nothing commits past a step that was not waited for, on %s", async (engine) => {
  const { db } = await createDatabase(engine);
  await db.execute(sql`create table notes (position serial, word text unique)`);
  await note(db, { word: "taken" });
  const ahead = (tx, word) => sendAhead(tx, note(tx, { word }));
  const refuse = (tx, why) => readNotes(tx, {}).then(() => Promise.reject(new Error(why)));
  const noteTime = statement({
    takes: { time: param.time },
    sql: ({ time }) => sql`insert into notes (word) values (${time}::text)`,
  });
  const caught = [];
  const failures = {
    "duplicate key": (tx) => ahead(tx, "taken"),
    "Invalid time value": (tx) => sendAhead(tx, noteTime(tx, { time: new Date(NaN) })),
    "the only check": async (tx) => checkAhead(tx, refuse(tx, "the only check")),
    "the first check": async (tx) => {
      checkAhead(tx, readNotes(tx, {}), refuse(tx, "the first check"), refuse(tx, "another"));
      await note(tx, { word: "taken" });
    },
    "caught in a nested transaction": async () => {
      const nested = async (tx) => checkAhead(tx, refuse(tx, "caught in a nested transaction"));
      await db.transaction(nested).catch(({ message }) => caught.push(message));
    },
  };
  for (const [cause, fail] of Object.entries(failures)) {
    const running = db.transaction(async (tx) => {
      await ahead(tx, "before");
      await fail(tx);
      await ahead(tx, "after");
    });
    expect(await running.catch((error) => (error.cause ?? error).message)).toContain(cause);
  }
  expect(caught).toEqual(["caught in a nested transaction"]);
  expect(() => checkAhead(db, readNotes(db, {}))).toThrow("needs an open transaction");
  expect(await readNotes(db, {})).toEqual(["taken"]);
});
