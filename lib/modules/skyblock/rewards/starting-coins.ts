import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { UNITS_PER_WHOLE } from "@/module-kit/shared";
import {
  jobTurn,
  liveCatalog,
  lockPlayers,
  notify,
  openMoneyKinds,
  settle,
  siteMode,
  source,
  vaultOf,
} from "@/module-kit/site";
import type { Catalog, Context, Db, Operation, Turn } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { skyblockSettings } from "../settings";
import { skyPlayers } from "../tables";
import { startingCoins } from "./tables";

const PLAYERS_AT_ONCE = 200;

/** Why no coins can be paid to anybody for now. Those that are due are paid when it ends. */
export async function whyNoCoins(db: Db, { settings }: Catalog) {
  if (!settings.money.enabled) return "money_off";
  return (await siteMode(db)) === "mirror" ? "mirror" : undefined;
}

const centsOf = (settings: SkyblockSettings) => settings.starting_coins * UNITS_PER_WHOLE.money;

/**
 * Pays the starting coins of those of these players who never had them, and returns who was paid. They
 * must be locked, and have a faction.
 *
 * While cash-outs are open, new accounts could turn the coins into the server's money, so they are
 * withheld. Only `coins_with_cash_outs` releases them. If closing cash-outs did, an admin who closes
 * them for an hour would pay every account that was made for the purpose.
 */
export async function grantStartingCoins(
  turn: Turn,
  settings: SkyblockSettings,
  players: readonly string[],
): Promise<string[]> {
  const { tx, catalog, actor } = turn;
  if (await whyNoCoins(tx, catalog)) return [];
  const amount = centsOf(settings);
  const isAllowed = settings.coins_with_cash_outs;
  const isWithheld = amount > 0 && !isAllowed && openMoneyKinds(catalog).includes("cash_out");
  const insert = tx.insert(startingCoins).values(players.map((player) => ({ player, isWithheld })));
  const release = { set: { isWithheld: false }, setWhere: eq(startingCoins.isWithheld, true) };
  const decided = await (
    isAllowed
      ? insert.onConflictDoUpdate({ target: startingCoins.player, ...release })
      : insert.onConflictDoNothing()
  ).returning();
  if (isWithheld || amount === 0 || decided.length === 0) return [];
  const grantTo = (player: string): Operation => ({
    ...{ kind: "sky_starting_coins", actor, player },
    moves: [{ from: source("rewards"), to: vaultOf(player), asset: "money", amount }],
  });
  const paid = decided.map(({ player }) => player);
  await settle(turn, paid.map(grantTo));
  return paid;
}

/** The players who have a faction, and whose coins were never decided or can now be released. */
async function playersDue(db: Db, settings: SkyblockSettings): Promise<string[]> {
  const isReleased = settings.coins_with_cash_outs ? eq(startingCoins.isWithheld, true) : undefined;
  const rows = await db
    .select({ player: skyPlayers.player })
    .from(skyPlayers)
    .leftJoin(startingCoins, eq(startingCoins.player, skyPlayers.player))
    .where(and(isNotNull(skyPlayers.faction), or(isNull(startingCoins.player), isReleased)))
    .limit(PLAYERS_AT_ONCE);
  return rows.map(({ player }) => player);
}

/** Pays those who could not be paid when they chose their faction, or who chose it before coins existed. */
export async function grantLateCoins(context: Context): Promise<void> {
  const { db, now } = context;
  for (;;) {
    const [catalog, settings] = await Promise.all([liveCatalog(db, now()), skyblockSettings(db)]);
    const due = catalog.settings.money.enabled ? await playersDue(db, settings) : [];
    if (due.length === 0 || (await whyNoCoins(db, catalog))) return;
    await jobTurn(context, async (turn) => {
      await lockPlayers(turn.tx, due);
      const paid = await grantStartingCoins(turn, settings, due);
      const news = {
        kind: "sky_coins_granted",
        currency: "money",
        price: centsOf(settings),
      } as const;
      await notify(
        turn,
        paid.map((player) => ({ player, ...news })),
      );
    });
    if (due.length < PLAYERS_AT_ONCE) return;
  }
}

/** How many players' coins are withheld, of all players or of one. */
export const countWithheld = async (db: Db, settings: SkyblockSettings, player?: string) =>
  settings.starting_coins === 0 || settings.coins_with_cash_outs
    ? 0
    : db.$count(
        startingCoins,
        and(
          eq(startingCoins.isWithheld, true),
          player ? eq(startingCoins.player, player) : undefined,
        ),
      );
