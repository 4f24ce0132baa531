import type { TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { Game } from "./game";
import { joinRuns, writeSnbt, type Click } from "./text";

/** In pixels. The game's default of 150 is too narrow for an item's name and its price. */
const WIDE_BUTTON = 260;
const TYPED = "typed";
const WHITE = "#ffffff";

export interface DialogButton {
  runs: TextRun[];
  click: Click;
  isWide?: boolean;
}

export interface Dialog {
  title: TextRun[];
  body: TextRun[][];
  /** A text box, and the button that runs `command` followed by what was typed. */
  prompt?: { label: TextRun[]; submit: TextRun[]; command: string };
  buttons: DialogButton[];
  close: TextRun[];
}

/** White needs no mention, since it is the default. Bedrock's pale buttons then get dark text. */
const isPlain = ({ color = WHITE, ...run }: TextRun) =>
  color === WHITE && Object.keys(run).length === 1;

/** Merges neighbouring runs that have no style, and writes a lone one as a bare string. */
function textOf(runs: TextRun[]): object | string {
  const merged: TextRun[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && isPlain(last) && isPlain(run)) last.text += run.text;
    else merged.push({ ...run });
  }
  return merged.every(isPlain) ? (merged[0]?.text ?? "") : joinRuns(merged);
}

const actionOf = ({ action: type, value }: Click) =>
  type === "open_url" ? { type, url: value } : { type, command: value.replace(/^\//, "") };

/** The command that shows a dialog, from 1.21.6. It may be too long for RCON: ask `game.fits`. */
export function dialogCommand(game: Game, uuid: string, dialog: Dialog): string {
  const { title, body, prompt, buttons, close } = dialog;
  const contents = body.flatMap((line, index) => (index > 0 ? [{ text: "\n" }, ...line] : line));
  const submit = prompt && {
    label: textOf(prompt.submit),
    action: { type: "dynamic/run_command", template: `${prompt.command.slice(1)}$(${TYPED})` },
  };
  const actions = buttons.map(({ runs, click, isWide }) => ({
    label: textOf(runs),
    width: isWide ? WIDE_BUTTON : undefined,
    action: actionOf(click),
  }));
  const written = writeSnbt({
    type: "multi_action",
    title: textOf(title),
    body:
      body.length > 0
        ? { type: "plain_message", contents: textOf(contents), width: 300 }
        : undefined,
    inputs: prompt && [{ type: "text", key: TYPED, label: textOf(prompt.label) }],
    columns: buttons.some(({ isWide }) => isWide) ? 1 : undefined,
    actions: submit ? [submit, ...actions] : actions,
    exit_action: { label: textOf(close) },
  });
  return game.as(uuid, `dialog show @s ${written}`);
}
