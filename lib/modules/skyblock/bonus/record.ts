import { inArray, sql } from "drizzle-orm";
import { distinct } from "@/module-kit/shared";
import { latestBelievable, siteMode, type Tx, type Turn } from "@/module-kit/site";
import { loadCalendar, seasonAt } from "../seasons/calendar";
import { specialisationOf } from "../seasons/rotation";
import type { Sky } from "../store/sky";
import type { Faction } from "../world/factions";
import type { Gathering } from "../world/work";
import { bonusPercent, drawBonus, takeWithinCap } from "./rules";
import { bonusAccounts, production, type BonusAccount } from "./tables";

export interface Producer {
  faction: Faction | null;
  joinedAt: Date | null;
}

type Total = typeof production.$inferSelect;

/** The rows go in one parameter, since a large batch has more values than a statement can take. */
const addTotals = (tx: Tx, totals: Total[]) =>
  tx
    .insert(production)
    .select(
      sql`select player, season, faction, item, produced, bonus
        from json_populate_recordset(null::${production}, ${JSON.stringify(totals)}::text::json)`,
    )
    .onConflictDoUpdate({
      target: [production.season, production.player, production.faction, production.item],
      set: {
        produced: sql`${production.produced} + excluded.produced`,
        bonus: sql`${production.bonus} + excluded.bonus`,
      },
    });

async function loadAccounts(tx: Tx, players: string[], now: Date) {
  const rows = await tx.select().from(bonusAccounts).where(inArray(bonusAccounts.player, players));
  // A minute that was filled while the clock was wrong would stay full until it really came.
  for (const row of rows) if (row.minute > latestBelievable(now)) row.minute = new Date(0);
  return new Map(rows.map((row) => [row.player, row]));
}

const newAccount = (player: string): BonusAccount => ({
  ...{ player, minute: new Date(0), inMinute: 0 },
  ...{ owed: {}, owedSince: null },
});

const saveAccounts = (tx: Tx, accounts: BonusAccount[]) =>
  tx
    .insert(bonusAccounts)
    .values(accounts)
    .onConflictDoUpdate({
      target: bonusAccounts.player,
      set: {
        minute: sql`excluded.minute`,
        inMinute: sql`excluded.in_minute`,
        owed: sql`excluded.owed`,
        owedSince: sql`excluded.owed_since`,
      },
    });

/** Undefined if the work is for nobody. The site keeps no record of a player's former faction. */
function factionAt(producer: Producer | undefined, at: Date, now: Date) {
  const joinedAt = producer?.joinedAt ?? at;
  const hadJoined = joinedAt <= at || joinedAt > latestBelievable(now);
  return hadJoined ? (producer?.faction ?? undefined) : undefined;
}

/**
 * Adds the products among what was `gathered` to the factions' production, and their bonus to what
 * the players are owed. The players must be locked.
 */
export async function recordProduction(
  { tx, now, random }: Turn,
  sky: Sky,
  producers: ReadonlyMap<string, Producer>,
  gathered: readonly Gathering[],
): Promise<void> {
  const { settings } = sky;
  const anyProduct = new Set(Object.values(settings.products).flat());
  const lots = gathered
    .flatMap((lot) => {
      const faction = factionAt(producers.get(lot.player), lot.at, now);
      return faction && anyProduct.has(lot.item) ? [{ ...lot, faction }] : [];
    })
    .sort((a, b) => a.at.getTime() - b.at.getTime());
  if (lots.length === 0) return;

  const calendar = await loadCalendar(tx, sky, now);
  const isPaying = (await siteMode(tx)) !== "mirror";
  const accounts = await loadAccounts(tx, distinct(lots.map(({ player }) => player)), now);
  const totals = new Map<string, Total>();

  function earn({ player, at, item, count }: Gathering, percent: number): number {
    const account = accounts.get(player) ?? newAccount(player);
    accounts.set(player, account);
    const drawn = isPaying ? drawBonus(random, count, percent) : 0;
    const earned = takeWithinCap(account, at, drawn, settings.bonus_per_minute);
    if (earned > 0) {
      account.owed[item] = (account.owed[item] ?? 0) + earned;
      account.owedSince ??= now;
    }
    return earned;
  }

  for (const lot of lots) {
    const { player, faction, item, otherPercent } = lot;
    const season = seasonAt(calendar, lot.at);
    const isOwn = settings.products[specialisationOf(season, faction)].includes(item);
    const key = `${season.number} ${player} ${item}`;
    const total = totals.get(key) ?? {
      ...{ player, season: season.number, faction, item },
      ...{ produced: 0, bonus: 0 },
    };
    total.produced += lot.count;
    total.bonus += lot.bonusGiven ?? earn(lot, bonusPercent(settings, { isOwn, otherPercent }));
    totals.set(key, total);
  }
  await addTotals(tx, [...totals.values()]);
  if (accounts.size > 0) await saveAccounts(tx, [...accounts.values()]);
}
