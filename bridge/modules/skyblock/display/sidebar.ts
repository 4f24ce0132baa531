import type { Sidebar } from "@/lib/modules/skyblock/display/protocol";
import { readSavedScoreboard, type ServerFiles } from "@/module-kit/bridge";
import { SIDEBAR_DOWN } from "../pack/display";
import { SIDEBAR, TEAMS } from "../pack/names";
import { displayed } from "../pack/words";
import { componentOf } from "./text";

/** A team's colour is also that of its players' names, so those that change them least come first. */
const COLOURS = ["white", "gray", "yellow", "aqua", "light_purple", "dark_aqua", "dark_green"];
/** The game shows no more. */
const MAX_ROWS = 15;

export type ShownSidebar = Sidebar & { colour: string };

const slotOf = (colour: string) => `sidebar.team.${colour}`;

/**
 * Every team of one colour sees the same sidebar. So this is a colour that none of the server's own
 * teams has, and whose sidebar the server does not use. Undefined if there is none left.
 */
export async function freeColour(files: ServerFiles): Promise<string | undefined> {
  const { slots = {}, teams = [] } = (await readSavedScoreboard(files)) ?? {};
  return COLOURS.find(
    (colour) =>
      (slots[slotOf(colour)] ?? SIDEBAR) === SIDEBAR &&
      !teams.some(({ name, color }) => color === colour && !TEAMS.includes(name)),
  );
}

/** The scores only put the rows in order. A row's value is shown in the place of its score. */
function rowChanges(before: Sidebar["rows"], after: Sidebar["rows"]): string[] {
  return Array.from({ length: MAX_ROWS }, (_, index) => {
    const [old, row, holder] = [before[index], after[index], `${SIDEBAR}.${index} ${SIDEBAR}`];
    if (!row) return old ? [`scoreboard players reset ${holder}`] : [];
    const [name, value] = [componentOf(row.label), componentOf(row.value)];
    return [
      row.label !== old?.label && `scoreboard players display name ${holder} ${name}`,
      row.value !== old?.value &&
        `scoreboard players display numberformat ${holder} fixed ${value}`,
      !old && `scoreboard players set ${holder} ${MAX_ROWS - index}`,
    ].filter((command) => command !== false);
  }).flat();
}

/** The commands that turn the sidebar from `before` into `after`. Undefined stands for none. */
export function sidebarChanges(before?: ShownSidebar, after?: ShownSidebar): string[] {
  if (before && after?.colour === before.colour && after.title === before.title)
    return rowChanges(before.rows, after.rows);
  const down = before ? SIDEBAR_DOWN : [];
  if (!after) return down;
  return [
    ...down,
    `scoreboard objectives add ${SIDEBAR} dummy ${componentOf(after.title)}`,
    ...rowChanges([], after.rows),
    `scoreboard objectives setdisplay ${slotOf(after.colour)} ${SIDEBAR}`,
    ...TEAMS.map((team) => `team modify ${team} color ${after.colour}`),
    `data modify ${displayed("hasSidebar")} set value 1b`,
  ];
}
