import type { Release } from "../release";
import { plain } from "./nbt";
import type { Reader } from "./reader";
import { readTag } from "./snbt";

const DECORATIONS = ["bold", "italic", "underlined", "strikethrough", "obfuscated"] as const;
const COLOUR =
  /^(#[\da-fA-F]{6}|black|gold|white|yellow|(dark_)?(blue|green|aqua|red|gray)|(dark|light)_purple)$/;
const CLICK_FIELDS: Record<string, string> = {
  open_url: "url",
  run_command: "command",
  suggest_command: "command",
  copy_to_clipboard: "value",
};

export type TextRun = Partial<Record<(typeof DECORATIONS)[number], boolean>> & {
  text: string;
  color?: string;
  click?: { action: string; value: string };
  hover?: string;
};
type Style = Omit<TextRun, "text">;
export type Fields = Record<string, unknown>;
/** Fills in the parts that the server resolves before sending: scores and selectors. */
export type Resolver = (part: Fields) => string;

export class BadText extends Error {}

export const textOf = (runs: TextRun[]): string => runs.map((run) => run.text).join("");

export function refuse(why: string): never {
  throw new BadText(why);
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsIn = (value: unknown): Fields => (isFields(value) ? value : refuse("Not a map"));

export function stringIn(fields: unknown, key: string): string {
  const value = isFields(fields) ? fields[key] : undefined;
  return typeof value === "string" ? value : refuse(`No key ${key} in MapLike`);
}

/**
 * The key is `click_event` from 1.21.5, and `clickEvent` before. The game ignores the wrong one, so
 * there is no error and no link.
 */
function clickOf(part: Fields, { snbtTexts }: Release): Style["click"] {
  const event = part[snbtTexts ? "click_event" : "clickEvent"];
  if (event === undefined) return undefined;
  const action = stringIn(event, "action");
  const field = CLICK_FIELDS[action] ?? refuse(`Unknown element name:${action}`);
  const value = stringIn(event, snbtTexts ? field : "value");
  if (snbtTexts && field === "url" && !/^https?:\/\/[^\s"<>\\^`{|}]+$/.test(value)) {
    refuse(`Invalid URI: ${value}`);
  }
  if (snbtTexts && field === "command" && /[§\0-\x1f\x7f]/.test(value)) {
    refuse("Disallowed chat character");
  }
  return { action, value };
}

function hoverOf(part: Fields, release: Release): string | undefined {
  const event = part[release.snbtTexts ? "hover_event" : "hoverEvent"];
  if (!isFields(event)) return undefined;
  if (stringIn(event, "action") === "show_item") {
    return stringIn(release.snbtTexts ? event : event.contents, "id");
  }
  return textOf(runsOf(release.snbtTexts ? event.value : (event.contents ?? event.value), release));
}

function styleOf(part: Fields, release: Release, inherited: Style): Style {
  const style = { ...inherited };
  if (part.color !== undefined) {
    style.color = stringIn(part, "color");
    if (!COLOUR.test(style.color)) refuse(`Invalid color name: ${style.color}`);
  }
  for (const decoration of DECORATIONS) {
    const value = part[decoration];
    if (value === undefined) continue;
    if (typeof value !== (release.snbtTexts ? "number" : "boolean")) refuse("Not a boolean");
    style[decoration] = Boolean(value);
  }
  const [click, hover] = [clickOf(part, release), hoverOf(part, release)];
  return { ...style, ...(click && { click }), ...(hover !== undefined && { hover }) };
}

function contentOf(part: Fields, resolve?: Resolver): string {
  if ("text" in part) return stringIn(part, "text");
  if ("translate" in part) return stringIn(part, "fallback" in part ? "fallback" : "translate");
  if ("keybind" in part) return stringIn(part, "keybind");
  if ("score" in part || "selector" in part) return resolve?.(part) ?? "";
  return refuse("No matching codec found");
}

/** Flattens a text component. In a list, the first element is the parent of the others. */
export function runsOf(text: unknown, release: Release, resolve?: Resolver): TextRun[] {
  const runs: TextRun[] = [];
  const list = (value: unknown): unknown[] =>
    Array.isArray(value) && value.length > 0 ? value : refuse("List must have contents");
  const visit = (part: unknown, inherited: Style): Style => {
    if (Array.isArray(part)) {
      const [first, ...others] = list(part);
      const style = visit(first, inherited);
      for (const other of others) visit(other, style);
      return style;
    }
    const fields = typeof part === "string" ? { text: part } : part;
    if (!isFields(fields)) refuse(`Not a text: ${JSON.stringify(part)}`);
    const style = styleOf(fields, release, inherited);
    runs.push({ ...style, text: contentOf(fields, resolve) });
    if ("extra" in fields) for (const child of list(fields.extra)) visit(child, style);
    return style;
  };
  visit(text, {});
  return runs.filter((run) => run.text !== "");
}

export function parseJsonText(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    refuse("Use JsonReader.setLenient(true) to accept malformed JSON");
  }
}

/** A text that ends the command, checked but not yet resolved. */
export function readText(reader: Reader): unknown {
  const start = reader.at;
  try {
    const text = reader.release.snbtTexts ? plain(readTag(reader)) : parseJsonText(reader.rest());
    runsOf(text, reader.release);
    return text;
  } catch (error) {
    if (error instanceof BadText) reader.fail(`Invalid chat component: ${error.message}`, start);
    throw error;
  }
}
