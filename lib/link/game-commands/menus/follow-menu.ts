import { liveCatalog } from "@/lib/content/config/versions";
import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import { menuRequest, type MenuEntry, type MenuScreen } from "@/lib/contracts/protocol/menus";
import { noteActivity } from "@/lib/core/activity/record-activity";
import { requireServer } from "@/lib/core/deliveries/claim";
import { withPlainSpaces } from "@/lib/core/game-menu/voice";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { gamePreferencesOf } from "@/lib/core/players/game-preferences";
import { requirePlayer } from "@/lib/core/players/queries";
import { parseInput } from "@/lib/platform/base/parse-input";
import { siteMode } from "@/lib/platform/db/site-mode";
import { voiceIn } from "./module-items";
import { MAX_ROWS, type Visit } from "./screen";
import { readStep, writeStep } from "./steps";
import { takeStep } from "./take-step";

const tidyEntry = (entry: MenuEntry) => ({ ...entry, label: withPlainSpaces(entry.label) });

/** Takes one step in a player's menu, and gives the screen that follows. */
export const followMenu: PlayerCommand<MenuScreen> = async (context, caller, player, input) => {
  const server = caller.actor;
  requireServer(server);
  const { db } = context;
  const { step: written, held, price, online, tasks = [] } = parseInput(menuRequest, input);
  const step = readStep(written || writeStep(price === undefined ? "home" : "sell", {}));
  const { uuid, frozen: isFrozen } = await requirePlayer(db, player);
  noteActivity(context, uuid, "game");
  const [catalog, { language }, mode] = await Promise.all([
    liveCatalog(db, context.now()),
    gamePreferencesOf(db, player),
    siteMode(db),
  ]);
  const visit: Visit = {
    ...voiceIn(db, catalog, language),
    ...{ context, player, server, held, price, online, isFrozen, isMirror: mode === "mirror" },
    mayDeal: catalog.settings.web.offline_login || !isOfflineUuid(player),
    can: (task) => tasks.includes(task),
    run: (command, terms) => command(context, caller, player, terms),
  };
  const { lines = [], rows = [], ...screen } = await takeStep(visit, step);
  if (rows.length > MAX_ROWS) lines.push(`<gray>${visit.t("menus.cut", { count: MAX_ROWS })}`);
  return {
    ...screen,
    title: withPlainSpaces(screen.title),
    lines: lines.map(withPlainSpaces),
    rows: rows.slice(0, MAX_ROWS).map(tidyEntry),
    buttons: screen.buttons.map(tidyEntry),
  };
};
