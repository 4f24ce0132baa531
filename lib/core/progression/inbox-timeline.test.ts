import { expect, test } from "vitest";
import { notifications } from "@/lib/core/inbox/tables";
import { createWorld } from "@/test/world";
import { inboxTimeline } from "./inbox-timeline";
import { rewards } from "./tables";

test("notices and rewards are paged together, each once, newest first", async () => {
  const world = await createWorld();
  const [player, other] = [await world.join("Alice"), await world.join("Bob")];
  // The first page holds only rewards, and the last only notices.
  const seconds = Array.from({ length: 110 }, (_, second) => second);
  const isReward = (second) => second >= 75 || (second > 35 && second % 3 === 0);
  const reward = { kind: "objective", subject: "a", message: [], gifts: [], inGame: false };
  const at = (second) => new Date(second * 1000);
  await world.db.insert(rewards).values([
    ...seconds
      .filter(isReward)
      // As after an import, the ids do not follow the dates.
      .toReversed()
      .map((s) => ({ ...reward, player, level: `${s}`, earnedAt: at(s) })),
    { ...reward, kind: "milestone", player, level: "a marker", earnedAt: at(50) },
    { ...reward, player: other, level: "", earnedAt: at(50) },
  ]);
  await world.db
    .insert(notifications)
    .values(
      seconds
        .filter((s) => !isReward(s))
        .map((s) => ({ player, kind: "frozen", createdAt: at(s) })),
    );

  expect((await inboxTimeline(world.db, player)).newestUnread).toBeGreaterThan(0);
  const read = [];
  let cursor = "not a cursor";
  while (cursor) {
    const { entries, next } = await inboxTimeline(world.db, player, cursor);
    read.push(...entries.map(({ notice, reward }) => notice?.at ?? reward.earnedAt));
    cursor = next;
  }
  expect(read).toEqual(seconds.toReversed().map(at));
});
