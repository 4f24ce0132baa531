import { eq } from "drizzle-orm";
import { z } from "zod";
import { CURRENCIES } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";
import type { Db } from "@/lib/platform/db/database";
import type { Period } from "./days";
import { dashboardReports } from "./tables";

const value = z.number().nullable();

/** A value for each day, the period's own figure, and that of the period before. */
const figure = z.object({ values: z.array(value), current: value, previous: value });
const ranking = z.array(z.object({ player: z.string(), score: z.number() }));

/** A large site renews these less often than the other figures. */
const rankings = z.object({
  rankedAtMs: z.number(),
  /** How many rows had to be added up for the rankings of all the periods. */
  rowsRanked: z.number(),
  richest: z.record(z.enum(CURRENCIES), ranking),
  farmers: ranking,
});

const report = z.object({
  /** The figures include everything that was done before this time. */
  countedAtMs: z.number(),
  days: z.array(z.string()),
  active: figure,
  newcomers: figure,
  returning: figure,
  returningNewcomers: figure,
  opened: figure,
  circulation: z.record(z.enum(CURRENCIES), figure),
  prices: z.record(z.enum(CURRENCIES), figure),
  cards: z.record(z.enum(RARITIES), figure.extend({ holos: z.number() })),
  rankings,
});

export type Figure = z.output<typeof figure>;
export type Ranking = z.output<typeof ranking>;
export type Rankings = z.output<typeof rankings>;
export type Report = z.output<typeof report>;

/** Null before the first round has ended, and while the report is one that another version wrote. */
export async function readReport(db: Db, days: Period): Promise<Report | null> {
  const [row] = await db.select().from(dashboardReports).where(eq(dashboardReports.days, days));
  return report.safeParse(row?.report).data ?? null;
}
