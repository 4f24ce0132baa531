import { plainText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { MenuScreen } from "@/lib/contracts/protocol/menus";
import { textOf } from "../chat/messages";
import { dialogCommand, type Dialog } from "../game/dialog";
import { isParseError } from "../game/replies";
import type { Click } from "../game/text";
import { clickFor, isButton, promptOf, runsOf, ticketFor, type Viewer } from "./viewer";

const MAX_ROWS_PER_PAGE = 12;
/** Colours are given up if they would leave room for fewer rows than this. */
const FEWEST_COLOURED_ROWS = 4;
/** The most letters that a button of the usual width shows without scrolling. */
const NARROW_LETTERS = 26;

const uncoloured = (markup: string): TextRun[] => [{ text: plainText(runsOf(markup)) }];

/**
 * Shows a screen as one of the game's dialogs, with as many rows as fit in one RCON command. A
 * "more" button leads to the others. Returns false if the screen cannot be shown this way.
 */
export async function showAsDialog(viewer: Viewer, screen: MenuScreen): Promise<boolean> {
  const { bridge, game, uuid } = viewer;
  const { title, lines } = screen;
  const asked = promptOf(screen);
  const rows = screen.rows.slice(0, MAX_ROWS_PER_PAGE);
  // Tickets are issued once, before the layouts are tried. `rest` is filled in for the one chosen.
  const rest = { ...screen };
  const moreClick = ticketFor(viewer, { rest });
  const withClicks = (entries: MenuScreen["rows"]) =>
    entries.map((entry) => ({
      label: entry.label,
      click: isButton(entry) ? clickFor(viewer, entry) : undefined,
    }));
  const [listed, buttons] = [withClicks(rows), withClicks(screen.buttons)];

  function layOut(count: number, read: (markup: string) => TextRun[]): Dialog {
    const page = listed.slice(0, count);
    const more =
      count < screen.rows.length
        ? [{ label: textOf(bridge, uuid, "menu.more"), click: moreClick }]
        : [];
    const buttonOf = ({ label, click }: { label: string; click?: Click }, isRow: boolean) => {
      const runs = read(label);
      return click
        ? [{ runs, click, isWide: isRow || plainText(runs).length > NARROW_LETTERS }]
        : [];
    };
    return {
      title: read(title),
      body: [...lines, ...page.filter(({ click }) => !click).map(({ label }) => label)].map(read),
      prompt: asked && {
        label: read(asked.label),
        submit: read(asked.submit),
        command: asked.command,
      },
      buttons: [
        ...page.flatMap((row) => buttonOf(row, true)),
        ...[...more, ...buttons].flatMap((button) => buttonOf(button, false)),
      ],
      close: read(textOf(bridge, uuid, "menu.close")),
    };
  }

  // Try ever fewer rows with their colours, and then ever fewer rows without.
  for (const [read, fewest] of [
    [runsOf, FEWEST_COLOURED_ROWS],
    [uncoloured, 1],
  ] as const) {
    for (let count = rows.length; count >= Math.min(fewest, rows.length); count--) {
      const command = dialogCommand(game, uuid, layOut(count, read));
      if (!game.fits(command)) continue;
      rest.rows = screen.rows.slice(count);
      const reply = await game.run(command);
      // The reply is empty if the player is on the death screen, where chat still reaches them.
      return reply !== "" && !isParseError(reply);
    }
  }
  return false;
}
