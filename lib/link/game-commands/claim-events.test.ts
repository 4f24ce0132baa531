import { expect, test } from "vitest";
import { createWorld } from "@/test/world";
import { claimEvents, eventDigest } from "./claim-events";
import { seenEvents } from "./tables";

test("an id's digest is the one that databases already hold", () => {
  expect(eventDigest(1, "kill-1234")).toBe("b18aeca6a296446f7a6943f0b4323334");
});

test("ids that nearly match are apart, and one stored whole is still known", async () => {
  const { db, server, now } = await createWorld();
  await db.insert(seenEvents).values({ serverId: server.id, eventId: "old", seenAt: now() });
  const claim = async (ids) => {
    const events = ids.map((id) => ({ id }));
    const fresh = await db.transaction((tx) => claimEvents(tx, server.id, events));
    return fresh.map(({ id }) => id);
  };
  const ids = ["0", "00", "000", "0000", " 0", "0 ", "Old", "old ", '"\\', "x".repeat(200)];

  expect(await claim(["old", ...ids])).toEqual(ids);
  expect(await claim([...ids, "old", "new"])).toEqual(["new"]);
});
