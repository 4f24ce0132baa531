import { parseText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { MenuEntry, MenuScreen } from "@/lib/contracts/protocol/menus";
import { tellPlayer, textOf } from "../chat/messages";
import { cannotClick } from "../chat/style";
import type { Click, Part } from "../game/text";
import { clickFor, isButton, promptOf, runsOf, ticketFor, type Viewer } from "./viewer";

/** A closed chat shows ten lines, and a screen also has a title, a line of text and its buttons. */
const ROWS_PER_PAGE = 6;
/** More than this would not fit in one command, and the line would be split at any point. */
const BUTTONS_PER_LINE = 4;

const styled = (runs: TextRun[], style: Omit<TextRun, "text">) =>
  runs.map((run) => ({ ...style, ...run }));

export function chatButton(label: string, click: Click): Part {
  const runs = runsOf(label);
  const color = runs[0]?.color ?? "aqua";
  return { runs: styled([{ text: "[" }, ...runs, { text: "]" }], { color }), click };
}

function rowOf(viewer: Viewer, entry: MenuEntry): Part[] {
  const runs = runsOf(entry.label);
  if (!isButton(entry)) return [{ runs: [{ text: "- ", color: "gray" }, ...runs] }];
  return [{ runs: [{ text: "> ", color: "aqua" }, ...runs], click: clickFor(viewer, entry) }];
}

function inLines(buttons: Part[], perLine: number): Part[][] {
  const lines: Part[][] = [];
  for (const [index, button] of buttons.entries()) {
    if (index % perLine === 0) lines.push([button]);
    else lines.at(-1)?.push({ runs: [{ text: " " }] }, button);
  }
  return lines;
}

/** Shows a screen as lines of chat with buttons to click, which works on every version. */
export async function showInChat(viewer: Viewer, screen: MenuScreen): Promise<void> {
  const { bridge, game, uuid, signInUrl } = viewer;
  const { title, lines, rows } = screen;
  const asked = promptOf(screen);
  const rest = { ...screen, rows: rows.slice(ROWS_PER_PAGE) };
  const more = () => chatButton(textOf(bridge, uuid, "menu.more"), ticketFor(viewer, { rest }));
  const buttons = screen.buttons
    // A link that was just given is in the lines above.
    .filter(({ signsIn }) => !(signsIn && signInUrl))
    .map((entry) => chatButton(entry.label, clickFor(viewer, entry)));
  const prompt = asked && [
    { runs: [...runsOf(asked.label), { text: " " }] },
    chatButton(`${asked.command}…`, { action: "suggest_command", value: asked.command }),
  ];
  await tellPlayer(bridge, game, uuid, [
    [{ runs: styled(runsOf(title), { color: "gold", bold: true }) }],
    ...lines.map((line) => [{ runs: runsOf(line) }]),
    ...rows.slice(0, ROWS_PER_PAGE).map((row) => rowOf(viewer, row)),
    ...(prompt ? [prompt] : []),
    ...inLines(
      rest.rows.length > 0 ? [more(), ...buttons] : buttons,
      cannotClick(bridge, uuid) ? 1 : BUTTONS_PER_LINE,
    ),
  ]);
}

/** Says a screen's lines as a message of Classeur's, with its buttons after the last one. */
export async function tellBriefly(viewer: Viewer, { lines, buttons }: MenuScreen): Promise<void> {
  const { bridge, game, uuid } = viewer;
  const space = { runs: [{ text: " " }] };
  const prefix = parseText(textOf(bridge, uuid, "prefix"));
  const told: Part[][] = lines.map((line, index) => [
    ...(index === 0 && prefix.length > 0 ? [{ runs: prefix }, space] : []),
    { runs: parseText(line) },
  ]);
  const parts = buttons.map((entry) => chatButton(entry.label, clickFor(viewer, entry)));
  if (cannotClick(bridge, uuid)) told.push(...inLines(parts, 1));
  else told.at(-1)?.push(...parts.flatMap((part) => [space, part]));
  await tellPlayer(bridge, game, uuid, told);
}
