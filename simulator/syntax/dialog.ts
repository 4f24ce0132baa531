import type { Release } from "../release";
import { fieldsIn, refuse, runsOf, stringIn, textOf, type Fields, type TextRun } from "./text";

type Click = NonNullable<TextRun["click"]>;
type Button = { label: string; runs: TextRun[]; click?: Click };

/** A dialog as a client shows it. */
export type Dialog = {
  title: string;
  body: string;
  /** The title and the body again, with their styles. */
  runs: { title: TextRun[]; body: TextRun[] };
  inputs: { key: string; label: string }[];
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
  const title = runsOf(dialog.title, release);
  const body = only("plain_message", dialog.body).flatMap(({ contents }, index) => [
    ...(index > 0 ? [{ text: "\n" }] : []),
    ...runsOf(contents, release),
  ]);
  return {
    ...{ title: textOf(title), body: textOf(body), runs: { title, body } },
    inputs: only("text", dialog.inputs).map((input) => ({
      key: stringIn(input, "key"),
      label: text(input.label),
    })),
    buttons: buttonsOf(dialog).map(({ label, action }) => ({
      label: text(label),
      runs: runsOf(label, release),
      click: action === undefined ? undefined : clickOf(fieldsIn(action)),
    })),
  };
}

/** What the client does when a button is pressed. It is given by its place, or by part of its text. */
export function pressButton(dialog: Dialog, which: string | number, typed: Record<string, string>) {
  const button = dialog.buttons.find(({ label }, place) =>
    typeof which === "number" ? place === which : label.includes(which),
  );
  if (!button) throw new Error(`The dialog "${dialog.title}" has no button "${which}".`);
  const fill = (value: string) =>
    value.replace(/\$\((\w+)\)/g, (_, key: string) => typed[key] ?? "");
  return button.click && { ...button.click, value: fill(button.click.value) };
}
