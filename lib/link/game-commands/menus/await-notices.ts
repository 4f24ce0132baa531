import type { z } from "zod";
import { liveCatalog } from "@/lib/content/config/versions";
import {
  gameNoticesRequest,
  MAX_NOTICES_AT_ONCE,
  type GameNoticesAnswer,
} from "@/lib/contracts/protocol/game-notices";
import { requireWorkingKey } from "@/lib/core/auth/server-keys";
import { requireServer } from "@/lib/core/deliveries/claim";
import { longPoll } from "@/lib/core/deliveries/long-poll";
import { withPlainSpaces } from "@/lib/core/game-menu/voice";
import { isCoreNotice, markTold, untoldNotices } from "@/lib/core/inbox/untold";
import { loadGamePreferences } from "@/lib/core/players/game-preferences";
import type { Actor } from "@/lib/platform/base/actor";
import { groupBy } from "@/lib/platform/base/lists";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { Context } from "@/lib/platform/db/context";
import type { LiveHub } from "@/lib/platform/db/live";
import { voiceIn } from "./module-items";
import { moduleNoticeLines } from "./module-notices";
import { lineOf, summaryOf } from "./notice-lines";

/** When more than this many wait for one player, they are summed up, so as not to flood the chat. */
const MOST_TOLD_SINGLY = 3;

type Online = z.output<typeof gameNoticesRequest>["players"];

async function look(context: Context, online: Online): Promise<GameNoticesAnswer> {
  const { db, now, siteUrl } = context;
  const preferences = await loadGamePreferences(
    db,
    online.map(({ uuid }) => uuid),
  );
  const listening = [...preferences].flatMap(([uuid, { notices }]) => (notices ? [uuid] : []));
  const untold = groupBy(await untoldNotices(db, listening), ({ player }) => player);
  const catalog = await liveCatalog(db, now());
  const answer: GameNoticesAnswer = { notices: [], styles: [] };
  for (const { uuid, hasJoined, style } of online) {
    const preferred = preferences.get(uuid);
    if (!preferred) continue;
    const { language, spelledOut } = preferred;
    if (style?.language !== language || style.spelledOut !== spelledOut)
      answer.styles.push({ uuid, style: { language, spelledOut } });
    const all = untold.get(uuid);
    if (!all) continue;
    const voice = voiceIn(db, catalog, language);
    const ofModules = all.filter((notice) => !isCoreNotice(notice));
    for (const line of await moduleNoticeLines(context, voice, ofModules, MOST_TOLD_SINGLY))
      answer.notices.push({ ...line, text: withPlainSpaces(line.text) });
    const waiting = all.filter(isCoreNotice);
    const isSummed = hasJoined || waiting.length > MOST_TOLD_SINGLY;
    if (!isSummed) await voice.learn(waiting);
    for (const group of isSummed ? [waiting] : waiting.map((notice) => [notice])) {
      const [first, last] = [group[0], group.at(-1)];
      if (!first || !last) continue;
      const { text, button } = isSummed
        ? summaryOf(voice, group, siteUrl)
        : lineOf(voice, first, siteUrl);
      const receipt = { player: uuid, from: first.id, upTo: last.id };
      answer.notices.push({ receipt, text: withPlainSpaces(text), button });
    }
  }
  return { ...answer, notices: answer.notices.slice(0, MAX_NOTICES_AT_ONCE) };
}

/** Waits until there is something to tell a server's online players, or until one's style changes. */
export async function awaitNotices(
  site: Context & { live: LiveHub },
  { actor, keyHash, hungUp }: { actor: Actor; keyHash: string; hungUp?: AbortSignal },
  input: unknown,
): Promise<GameNoticesAnswer> {
  requireServer(actor);
  const { players: online, told, waitSeconds } = parseInput(gameNoticesRequest, input);
  await markTold(site.db, told);
  const players = online.map(({ uuid }) => uuid);
  const found = await longPoll({ live: site.live, players, waitSeconds, hungUp }, async () => {
    const answer = await look(site, online);
    return answer.notices.length + answer.styles.length > 0 ? answer : undefined;
  });
  await requireWorkingKey(site.db, keyHash);
  return found ?? { notices: [], styles: [] };
}
