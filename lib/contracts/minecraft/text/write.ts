import { escapeMarkup } from "./escape";
import { parseText, type TextRun } from "./parse";
import { DECORATIONS, type Decoration } from "./tags";

const LEGACY_CODES: Record<Decoration, string> = {
  obfuscated: "§k",
  bold: "§l",
  strikethrough: "§m",
  underlined: "§n",
  italic: "§o",
};

const decorationsOf = (run: TextRun) => DECORATIONS.filter((decoration) => run[decoration]);

/** Every tag is closed, so no style leaks into what follows. */
export const toMiniMessage = (runs: readonly TextRun[]): string =>
  runs
    .map((run) =>
      [...decorationsOf(run), ...(run.color ? [run.color] : [])].reduce(
        (inner, tag) => `<${tag}>${inner}</${tag}>`,
        escapeMarkup(run.text),
      ),
    )
    .join("");

export const toLegacy = (runs: readonly TextRun[]): string =>
  runs
    .map((run) => {
      const color = run.color?.replace("#", "x").replace(/./g, "§$&") ?? "";
      const codes =
        color +
        decorationsOf(run)
          .map((name) => LEGACY_CODES[name])
          .join("");
      return codes ? `${codes}${run.text}§r` : run.text;
    })
    .join("");

/**
 * Replaces each `%name%` with its value, which may be markup. A value's styles end with it, and its
 * own placeholders are not filled in. A name with no value stays as written.
 */
export const fillText = (template: string, values: Readonly<Record<string, string>>): string =>
  template.replace(/%(\w+)%/g, (written, name: string) =>
    Object.hasOwn(values, name) ? toMiniMessage(parseText(values[name] ?? "")) : written,
  );
