import { legacyColor, listOf, parseColor, stringOf, tagAt, type Tag } from "@/module-kit/nbt";
import type { LookRun } from "../look";
import type { Budget } from "./budget";
import { isTranslationKey, runOfKey } from "./translation-keys";
import { compact, isSet } from "./values";

export type Style = Omit<LookRun, "text" | "item">;

const MAX_LINE_LENGTH = 300;
const MAX_RUNS = 100;
const MAX_DEPTH = 32;
/** A translation may repeat its arguments, so a small text could take for ever to spell out. */
const MAX_STEPS = 1000;

/** In the order of their legacy codes, k to o. */
const DECORATIONS = ["obfuscated", "bold", "strikethrough", "underlined", "italic"] as const;

function styleOf(text: Tag, inherited: Style): Style {
  const style = { ...inherited };
  style.color = parseColor(stringOf(tagAt(text, "color")) ?? "") ?? inherited.color;
  for (const decoration of DECORATIONS) {
    const flag = tagAt(text, decoration);
    if (flag !== undefined) style[decoration] = isSet(flag) || undefined;
  }
  return compact(style);
}

/** The game still obeys codes such as `§c` inside a text, and plugins still write them. */
function literalRuns(text: string, base: Style): LookRun[] {
  const [first = "", ...coded] = text.split("§", MAX_RUNS + 1);
  let style = base;
  const rest = coded.map((part) => {
    const code = part.charAt(0).toLowerCase();
    const [color, decoration] = [legacyColor(code), DECORATIONS[parseInt(code, 36) - 20]];
    if (color) style = { color };
    else if (decoration) style = { ...style, [decoration]: true };
    else if (code === "r") style = base;
    return { ...style, text: part.slice(1) };
  });
  return [{ ...base, text: first }, ...rest];
}

const PLACEHOLDER = /%(?:(\d{1,3})\$)?([s%])/;

function runsIn(root: Tag, base: Style, budget: Budget): LookRun[] {
  const runs: LookRun[] = [];
  let steps = 0;

  function translate(text: Tag, key: string, style: Style, depth: number): void {
    const [fallback, values] = [stringOf(tagAt(text, "fallback")), listOf(tagAt(text, "with"))];
    if (fallback === undefined && isTranslationKey(key)) {
      runs.push({ ...style, ...runOfKey(key) });
      for (const value of values) visit([" ", value], style, depth + 1);
      return;
    }
    const parts = (fallback ?? key).split(PLACEHOLDER, 3 * MAX_RUNS);
    for (let at = 0, next = 0; at < parts.length; at += 3) {
      const [literal = "", position, kind] = parts.slice(at, at + 3);
      visit(kind === "%" ? `${literal}%` : literal, style, depth + 1);
      if (kind !== "s") continue;
      visit(values[position ? Number(position) - 1 : next++] ?? "", style, depth + 1);
    }
  }

  function visit(text: Tag, inherited: Style, depth: number): void {
    if (depth > MAX_DEPTH || ++steps > MAX_STEPS || runs.length > 3 * MAX_RUNS)
      return void budget.cuts++;
    if (typeof text !== "object" || text instanceof Number)
      return void runs.push(...literalRuns(String(text), inherited));
    if (Array.isArray(text)) {
      // In a list, the first text is the parent of the others.
      const [first = "", ...others] = listOf(text);
      visit(first, inherited, depth + 1);
      return others.forEach((other) => visit(other, styleOf(first, inherited), depth + 1));
    }
    const style = styleOf(text, inherited);
    const field = (name: string) => stringOf(tagAt(text, name));
    const key = field("text") === undefined ? (field("translate") ?? field("keybind")) : undefined;
    if (key !== undefined) translate(text, key, style, depth);
    else runs.push(...literalRuns(field("text") ?? field("selector") ?? "", style));
    for (const child of listOf(tagAt(text, "extra"))) visit(child, style, depth + 1);
  }

  visit(root, base, 0);
  return runs.filter(({ text }) => text !== "");
}

/** Reads JSON as if it were NBT, whose shape it has. What is not JSON is shown as it is. */
function parseJson(json: string): Tag {
  try {
    return (JSON.parse(json, (_, value: unknown) => value ?? "") as Tag | undefined) ?? json;
  } catch {
    return json;
  }
}

export interface Reading {
  budget: Budget;
  hasNbtTexts: boolean;
}

/** One line of the game's text as styled runs. Clicks, hovers and fonts are left out. */
export function describeText(saved: Tag, base: Style, { budget, hasNbtTexts }: Reading): LookRun[] {
  const text = !hasNbtTexts && typeof saved === "string" ? parseJson(saved) : saved;
  let room = MAX_LINE_LENGTH;
  return budget.list(runsIn(text, base, budget), MAX_RUNS, "runs").flatMap((run) => {
    const kept = budget.text(run.text, room);
    room -= kept.length;
    return kept === "" ? [] : [{ ...run, text: kept }];
  });
}
