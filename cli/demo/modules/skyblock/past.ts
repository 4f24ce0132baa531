// What happened in SkyBlock before the visitor came, played through the real commands and jobs.
import { payDueBonuses } from "@/lib/modules/skyblock/bonus/pay";
import { claimQuests } from "@/lib/modules/skyblock/quests/claim";
import { beginSeasons } from "@/lib/modules/skyblock/seasons/begin";
import { keepSeasons } from "@/lib/modules/skyblock/seasons/job";
import { skyblockSettings } from "@/lib/modules/skyblock/settings";
import { lockSky } from "@/lib/modules/skyblock/store/sky";
import { payPlayer } from "@/lib/modules/skyblock/wallet/commands";
import { openWar } from "@/lib/modules/skyblock/war/commands";
import { closeDueWar } from "@/lib/modules/skyblock/war/record";
import { asPlayer, castMember, once, OPERATOR, seededRandom, type Until } from "@/module-kit/demo";
import { addMs, DAY_MS } from "@/module-kit/shared";
import { jobTurn, type Site } from "@/module-kit/site";
import { ignoreRefusal, labour } from "./labour";
import { SETTLERS, VISITOR } from "./settlers";

const PAST_SEASONS = 3;
/** The first islands are older, so the last season has some production too. */
const SEASON_AGE_DAYS = 19;

/** How many days ago, who paid whom (by their places in the cast), and how many cents. */
const PAYMENTS = [
  [4.2, 1, 0, 1500],
  [3.3, 0, 6, 4000],
  [2.4, 9, 11, 2500],
  [1.2, 2, 0, 750],
] as const;

/** The visitor's quests of today, by slot: one to claim, two under way and one untouched. */
const VISITORS_SHARES = [1, 0.6, 0.25, 0];

export const daysAgo = (site: Site, days: number): Site => ({
  ...site,
  now: () => addMs(site.now(), -days * DAY_MS),
});

/** The site on that day, once the rest of the demo has been played up to it. */
export async function reach(site: Site, days: number, until?: Until): Promise<Site> {
  await until?.(days * DAY_MS);
  return daysAgo(site, days);
}

/** Call it before SkyBlock has a host, or the first season would begin today. */
export async function stageSeasons(site: Site): Promise<void> {
  const { season_days } = await skyblockSettings(site.db);
  const start = daysAgo(site, PAST_SEASONS * season_days + SEASON_AGE_DAYS);
  await jobTurn(start, async (turn) => beginSeasons(turn, await lockSky(turn)));
  await keepSeasons(daysAgo(site, SEASON_AGE_DAYS));
}

export async function stagePast(today: Site, until?: Until): Promise<void> {
  const site = { ...today, random: seededRandom("skyblock") };
  // The settlers of the older islands are the keener ones.
  const byZeal = (player: string) =>
    site.random(SETTLERS.length + 4) > SETTLERS.indexOf(player) ? 1 : site.random(10) / 10;

  for (const days of [21, 12, 6]) await labour(daysAgo(site, days), SETTLERS, { lot: 400 });
  const reason = "A simulated war";
  await openWar(await reach(site, 5, until), once(OPERATOR), { breaksBridges: false, reason });
  await closeDueWar(daysAgo(site, 4.9));
  for (const [days, from, to, amount] of PAYMENTS) {
    const [payer, player] = [castMember(from).uuid, castMember(to).uuid];
    await payPlayer(await reach(site, days, until), asPlayer(payer), payer, {
      player,
      amount,
    }).catch(ignoreRefusal);
  }
  for (const days of [2, 1])
    await labour(await reach(site, days, until), SETTLERS, { lot: 200, shareOf: byZeal });
  for (const player of SETTLERS.slice(0, 6))
    await claimQuests(await reach(site, 0.9, until), asPlayer(player), player, {}).catch(
      ignoreRefusal,
    );
  await payDueBonuses(await reach(site, 0.8, until));
  await labour(await reach(site, 0, until), SETTLERS, {
    lot: 60,
    shareOf: (player, slot) =>
      player === VISITOR ? (VISITORS_SHARES[slot - 1] ?? 0) : site.random(7) / 10,
  });
}
