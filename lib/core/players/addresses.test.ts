import { expect, test } from "vitest";
import { createWorld } from "@/test/world";
import { handleIn } from "./addresses";
import { findPlayer } from "./queries";
import { registerPlayers } from "./register-players";

const findPlayerAt = (db, segment) => findPlayer(db, handleIn(segment));

test("every name that can join is found at its address, and so is its handle", async () => {
  const { db, now } = await createWorld();
  const names = [..."+*-!~_.#@&?/%"].map((prefix) => `${prefix}Bedrock`);
  const joins = [...names, "%41", "A", ".Bed_Rock"].map((name) => {
    return { uuid: crypto.randomUUID(), name, joined: true };
  });
  await db.transaction((tx) => registerPlayers(tx, joins, now()));
  for (const { uuid, name } of joins) {
    const found = await findPlayerAt(db, encodeURIComponent(name));
    expect(found).toMatchObject({ uuid, name });
    expect(await findPlayerAt(db, found.handle)).toEqual(found);
  }
  expect(await findPlayerAt(db, ".Bed%20Rock")).toMatchObject({ name: ".Bed_Rock" });
  expect(await findPlayerAt(db, "%E0%")).toBeUndefined();
});
