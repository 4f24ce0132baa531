import type { Release } from "../release";
import { fieldsIn, refuse, runsOf, stringIn, textOf, type Fields, type TextRun } from "./text";

type Click = NonNullable<TextRun["click"]>;
type Button = { label: string; tooltip?: string; click?: Click };

/** A dialog as a client shows it. */
export type Dialog = {
  title: string;
  body: string;
  /** What each text box starts with, by its key. */
  inputs: Record<string, string>;
  buttons: Button[];
};

const ACTION_FIELDS: Record<string, string> = {
  open_url: "url",
  run_command: "command",
  "dynamic/run_command": "template",
};

const typeIn = (fields: Fields) => stringIn(fields, "type").replace(/^minecraft:/, "");
const listOf = (value: unknown) => (value === undefined ? [] : [value].flat().map(fieldsIn));

function clickOf(action: Fields): Click {
  const type = typeIn(action);
  const value = stringIn(action, ACTION_FIELDS[type] ?? refuse(`Unknown registry key: ${type}`));
  if (type === "open_url" && !/^https?:\/\/\S+$/.test(value)) refuse(`Invalid URI: ${value}`);
  if (type.startsWith("dynamic/") && !value.includes("$(")) refuse("No variables in macro");
  return { action: type.replace("dynamic/", ""), value };
}

function buttonsOf(dialog: Fields): Fields[] {
  const type = typeIn(dialog);
  if (type === "notice") return listOf(dialog.action ?? { label: "Ok" });
  if (type !== "multi_action") refuse(`Unknown registry key: ${type}`);
  if (listOf(dialog.actions).length === 0) refuse("List must have contents");
  return [...listOf(dialog.actions), ...listOf(dialog.exit_action)];
}

/** Reads the dialog types `notice` and `multi_action`, with plain messages and text boxes. */
export function readDialog(value: unknown, release: Release): Dialog {
  const dialog = fieldsIn(value);
  const text = (component: unknown) => textOf(runsOf(component, release));
  const only = (type: string, parts: unknown) =>
    listOf(parts).map((part) => (typeIn(part) === type ? part : refuse("Unknown registry key")));
  const inputs = only("text", dialog.inputs).map((input) => {
    text(input.label);
    return [stringIn(input, "key"), "initial" in input ? stringIn(input, "initial") : ""] as const;
  });
  return {
    title: text(dialog.title),
    body: only("plain_message", dialog.body)
      .map(({ contents }) => text(contents))
      .join("\n"),
    inputs: Object.fromEntries(inputs),
    buttons: buttonsOf(dialog).map(({ label, tooltip, action }) => ({
      label: text(label),
      tooltip: tooltip === undefined ? undefined : text(tooltip),
      click: action === undefined ? undefined : clickOf(fieldsIn(action)),
    })),
  };
}

/** What the client does when the button with this text is pressed. */
export function pressButton(dialog: Dialog, text: string, typed: Record<string, string>) {
  const button = dialog.buttons.find(({ label }) => label.includes(text));
  if (!button) throw new Error(`The dialog "${dialog.title}" has no button "${text}".`);
  const values = { ...dialog.inputs, ...typed };
  const fill = (value: string) =>
    value.replace(/\$\((\w+)\)/g, (_, key: string) => values[key] ?? "");
  return button.click && { ...button.click, value: fill(button.click.value) };
}
