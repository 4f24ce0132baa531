import { MAX_EVENTS } from "@/lib/modules/bingo/limits";
import { BINGO_ROUTES } from "@/lib/modules/bingo/protocol";
import { isRefusedBySite, removeFrom } from "@/module-kit/bridge";
import type { Bingo } from "./state";

/**
 * How far the offset to the site's clock may drift before it is corrected. Timestamps put the finds
 * in order, so a steady clock matters more than an exact one.
 */
const CLOCK_SLACK_MS = 250;

/**
 * Sends the waiting reports in batches. A retry is safe, because the site records each report only
 * once. A batch that the site refuses is dropped, so that it does not block the rest.
 */
async function send<T>(
  { bridge, save }: Bingo,
  waiting: T[],
  call: (some: T[]) => Promise<unknown>,
) {
  while (waiting.length > 0) {
    const batch = waiting.slice(0, MAX_EVENTS);
    await save();
    await call(batch).catch((error: unknown) => {
      if (!isRefusedBySite(error)) throw error;
      bridge.log(`The site refused a Bingo report: ${error.message}`);
    });
    removeFrom(waiting, ...batch);
  }
}

/**
 * Sends the waiting reports, then fetches the match. The order matters: the site takes a request
 * for the match to mean that this server has nothing left to report.
 */
export async function followSite(bingo: Bingo): Promise<void> {
  const { bridge, state } = bingo;
  const { site } = bridge;
  await send(bingo, state.events, (events) => site(BINGO_ROUTES.recordBingoEvents, { events }));
  await send(bingo, state.results, (results) => site(BINGO_ROUTES.claimBingoCommands, { results }));
  const known = state.match;
  const query = known ? { match: known.id, after: known.revision } : {};
  const askedMs = Date.now();
  const { now, match } = await site(BINGO_ROUTES.getBingoMatch, query);
  if (state.match !== known) return;
  // The site read its clock at some time between the question and the answer.
  const [least, most] = [Date.parse(now) - Date.now(), Date.parse(now) - askedMs];
  const isSound = state.clockOffsetMs >= least && state.clockOffsetMs <= most + CLOCK_SLACK_MS;
  if (match && !isSound) state.clockOffsetMs = least;
  if (bridge.game) bingo.announcements.push(...(match?.announcements ?? []));
  state.match = match && { ...match, announcements: [] };
  await bingo.save();
}
