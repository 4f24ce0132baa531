import type { MenuEntry } from "@/module-kit/shared";
import { moduleButtons, type Visit } from "@/module-kit/site";
import { goTo } from "./screens";

/** The first screen's buttons for what is a player's own, with or without an island. */
export const ownPlaces = ({ t }: Visit): MenuEntry[] => [
  goTo(t("skyblock.quests.menuTitle"), "quests", {}),
  goTo(t("skyblock.pages.tabs.wallet"), "wallet", {}),
  goTo(t("skyblock.menu.travel.title"), "travel", {}),
];

/** The buttons of the screen "My island". */
export const islandPlaces = ({ t }: Visit): MenuEntry[] => [
  goTo(t("skyblock.menu.level.title"), "level", {}),
  goTo(t("skyblock.milestones.short"), "milestones", {}),
  goTo(t("skyblock.menu.members.title"), "members", {}),
  goTo(t("skyblock.menu.bridges.title"), "bridges", {}),
  goTo(t("skyblock.menu.settings.title"), "settings", {}),
];

/** The buttons of the screen about what all players share. */
export const worldPlaces = ({ t }: Visit): MenuEntry[] => [
  goTo(t("skyblock.pages.tabs.season"), "season", {}),
  goTo(t("skyblock.rankings.title"), "rankings", {}),
  goTo(t("skyblock.menu.factions.title"), "factions", {}),
];

/** The market of the game's items is another module's, which may be off. */
export const marketButtons = (visit: Visit): MenuEntry[] =>
  moduleButtons(visit, "market")
    .slice(0, 1)
    .map((button) => ({ ...button, label: visit.t("skyblock.menu.main.market") }));
