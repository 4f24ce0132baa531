import { NAMED_COLORS } from "@/lib/contracts/minecraft/text/colors";
import { parseText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import { toLegacy } from "@/lib/contracts/minecraft/text/write";
import type { Catalog } from "./catalog";

/**
 * Look-alike replacements for the characters that would end a command's argument, or that a plugin
 * would read as a selector, a colour or a placeholder.
 */
const HARMLESS: Record<string, string> = {
  ...{ '"': "″", "“": "″", "”": "″", "'": "’", "\\": "＼", "@": "＠", "%": "％", "&": "＆" },
  ...{ "§": "＄", "<": "‹", ">": "›", "{": "(", "}": ")" },
};

const asText = (text: string) =>
  text.replace(/[\p{Cc}\s]/gu, " ").replace(/./gu, (character) => HARMLESS[character] ?? character);

/** The sixteen named colours are written as legacy codes (`&6`), which every chat plugin reads. */
function colorCode(color: string): string {
  const code = [...NAMED_COLORS.values()].indexOf(color);
  return code < 0 ? `&${color}` : `&${code.toString(16)}`;
}

function withCodes({ color, ...run }: TextRun): string {
  const decorated = toLegacy([run]).replace(/§r$/, "").replaceAll("§", "&");
  return (color ? colorCode(color) : "&r") + decorated;
}

/**
 * The command that shows a title in chat, or removes it if `id` is null or unknown. The command
 * still contains `%player%` and `%uuid%`. It is empty if the config has no such command.
 */
export function titleCommand({ settings }: Catalog, id: string | null): string {
  const { titles, chat_titles: templates } = settings;
  const title = id !== null && Object.hasOwn(titles, id) && titles[id];
  if (!title) return templates.remove;
  const runs = parseText(title.name).map((run) => ({ ...run, text: asText(run.text) }));
  const values: Record<string, string> = {
    title: `${runs.map(withCodes).join("")}&r`,
    title_plain: runs.map(({ text }) => text).join(""),
    title_id: id,
  };
  return templates.wear.replace(
    /%(title(?:_plain|_id)?)%/g,
    (_, name: string) => values[name] ?? "",
  );
}
