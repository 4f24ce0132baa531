import { readInbox, type InboxOptions, type InboxRow } from "@/lib/core/inbox/inbox";
import type { Db } from "@/lib/platform/db/database";
import { earnedRewards, type EarnedReward } from "./earned";

const PAGE_SIZE = 30;

export type InboxEntry = { notice: InboxRow } | { reward: EarnedReward };

/** The ids of the last notice and the last reward on the pages before. 0 stands for none. */
function readCursor(cursor = "") {
  const [, notice = 0, reward = 0] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(cursor) ?? [];
  return { notice: Number(notice), reward: Number(reward) };
}

/** One page of a player's notices and rewards together, newest first. */
export async function inboxTimeline(
  db: Db,
  player: string,
  cursor?: string,
  options?: InboxOptions,
) {
  const last = readCursor(cursor);
  const [{ rows: notices, next }, rewards] = await Promise.all([
    readInbox(db, player, last.notice, options),
    earnedRewards(db, player, PAGE_SIZE + 1, last.reward),
  ]);
  // Newer rewards may push it to a later page.
  const newestUnread = notices.find(({ read }) => !read)?.id;
  const entries: InboxEntry[] = [];
  while (entries.length < PAGE_SIZE) {
    const [[notice], [reward]] = [notices, rewards];
    // A reward follows from the deal that a notice of the same instant reports, so it is the newer.
    if (reward && (!notice || reward.earnedAt >= notice.at)) {
      entries.push({ reward });
      last.reward = reward.id;
      rewards.shift();
    } else if (notice) {
      entries.push({ notice });
      last.notice = notice.id;
      notices.shift();
    } else break;
  }
  const hasMore = next !== null || notices.length + rewards.length > 0;
  return { entries, newestUnread, next: hasMore ? `${last.notice}-${last.reward}` : null };
}
