import { liveCatalog } from "@/lib/content/config/versions";
import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import { menuRequest, type MenuEntry, type MenuScreen } from "@/lib/contracts/protocol/menus";
import { noteActivity } from "@/lib/core/activity/record-activity";
import { requireServer } from "@/lib/core/deliveries/claim";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { gamePreferencesOf } from "@/lib/core/players/game-preferences";
import { requirePlayer } from "@/lib/core/players/queries";
import { parseInput } from "@/lib/platform/base/parse-input";
import { isRefusal, statusOf } from "@/lib/platform/base/refusal";
import { siteMode } from "@/lib/platform/db/site-mode";
import { auction, auctions, bid, buyAuction, toAuction } from "./auctions";
import { home, settings } from "./home";
import { listing, listings, marketHall, purchase } from "./market";
import { binder, leaderboard, objectives } from "./progress";
import { MAX_ROWS, toHome, type Screen, type ScreenOf, type Visit } from "./screen";
import { list, sell } from "./sell";
import { article, buyArticle, shop } from "./shop";
import { readStep, type Step, type StepName } from "./steps";
import { open, toVault, vault, vaultItem, withdraw } from "./vault";
import { voiceFor, withPlainSpaces } from "./voice";

const SCREENS: { [Name in StepName]: ScreenOf<Name> } = {
  ...{ home, binder, objectives, leaderboard, settings, vault, vaultItem, open, withdraw },
  ...{ shop, article, buyArticle, listings, listing, sell, list },
  ...{ auctions, auction, bid, buyAuction },
  ...{ market: marketHall, buyListing: purchase },
};

const IN_A_MIRROR: readonly StepName[] = ["home", "binder", "leaderboard"];
/** In offline mode, anyone can take a player's name. Such players only look, and open packs. */
const WITHOUT_DEALING: readonly StepName[] = [
  ...IN_A_MIRROR,
  "objectives",
  "vault",
  "vaultItem",
  "open",
];

function refusal(visit: Visit, step: Step, cause: string): Screen {
  // The game has already taken the stack from the player's hand, so say where it is.
  const isDeposited = step.to === "list";
  const isAboutAuction = step.to === "bid" || step.to === "buyAuction";
  return {
    title: visit.t("menus.refused"),
    lines: [`<red>${cause}`, ...(isDeposited ? [visit.t("menus.sell.inVault")] : [])],
    buttons: [
      ...(isDeposited ? [toVault(visit)] : []),
      ...(isAboutAuction ? [toAuction(visit, step.terms.auction)] : []),
      toHome(visit),
    ],
  };
}

const screenOf = <Name extends StepName>(visit: Visit, { to, terms }: Step<Name>) =>
  SCREENS[to](visit, terms);

async function take(visit: Visit, step: Step): Promise<Screen> {
  const { t, isMirror, mayDeal } = visit;
  if (isMirror && !IN_A_MIRROR.includes(step.to))
    return refusal(visit, step, t("failure.mirror_mode"));
  if (!mayDeal && !WITHOUT_DEALING.includes(step.to))
    return refusal(visit, step, t("menus.unverified"));
  try {
    return await screenOf(visit, step);
  } catch (error) {
    // An outage, or a mistake of the caller's, is not something to show to the player.
    if (!isRefusal(error) || statusOf(error.code) >= 500 || error.code.startsWith("idempotency_"))
      throw error;
    return refusal(visit, step, t(`failure.${error.code}`));
  }
}

const tidyEntry = (entry: MenuEntry) => ({ ...entry, label: withPlainSpaces(entry.label) });

/** Takes one step in a player's menu, and gives the screen that follows. A refusal is a screen too. */
export const followMenu: PlayerCommand<MenuScreen> = async (context, caller, player, input) => {
  requireServer(caller.actor);
  const { db } = context;
  const { step: written, held, price } = parseInput(menuRequest, input);
  const step = written
    ? readStep(written)
    : ({ to: price === undefined ? "home" : "sell", terms: {} } as const);
  const { uuid, frozen: isFrozen } = await requirePlayer(db, player);
  noteActivity(context, uuid, "game");
  const [catalog, { language }, mode] = await Promise.all([
    liveCatalog(db, context.now()),
    gamePreferencesOf(db, player),
    siteMode(db),
  ]);
  const visit: Visit = {
    ...voiceFor(catalog, language),
    ...{ context, player, held, price, isFrozen, isMirror: mode === "mirror" },
    mayDeal: catalog.settings.web.offline_login || !isOfflineUuid(player),
    run: (command, terms) => command(context, caller, player, terms),
  };
  const { lines = [], rows = [], ...screen } = await take(visit, step);
  if (rows.length > MAX_ROWS) lines.push(`<gray>${visit.t("menus.cut", { count: MAX_ROWS })}`);
  return {
    ...screen,
    title: withPlainSpaces(screen.title),
    lines: lines.map(withPlainSpaces),
    rows: rows.slice(0, MAX_ROWS).map(tidyEntry),
    buttons: screen.buttons.map(tidyEntry),
  };
};
