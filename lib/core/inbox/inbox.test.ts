import { expect, test } from "vitest";
import { noticesFor } from "@/lib/features/profiles/notices";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { act, HOUR, stack, viaServer } from "@/test/economy";
import { createWorld } from "@/test/world";
import { markRead, pruneNotifications, readInbox } from "./inbox";

test("an inbox is paged, read up to what its player saw, and pruned when old", async () => {
  const world = await createWorld();
  const [bob, alice] = [await world.join("Bob", { dust: 1 }), await world.join("Alice")];
  const gift = (amount) => viaServer(world, grantAsset, alice, stack("dust", amount));
  for (let amount = 1; amount <= 31; amount++) await gift(amount);

  const { rows, next } = await readInbox(world.db, alice);
  expect(rows[0]).toMatchObject({ kind: "granted", asset: "dust", amount: 31, read: false });
  expect(await readInbox(world.db, alice, Number(next))).toMatchObject({
    rows: [{ amount: 1 }],
    next: null,
  });

  world.advance(91 * 24 * HOUR);
  await gift(32);
  await act(world, markRead, alice, { upTo: rows[0].id });
  expect([await noticesFor(world.db, alice), await noticesFor(world.db, bob)]).toMatchObject([
    { unread: 1 },
    { unread: 1 },
  ]);
  await pruneNotifications(world);
  expect((await readInbox(world.db, alice)).rows).toMatchObject([{ amount: 32 }]);
});
