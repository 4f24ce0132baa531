import { NAMED_COLORS } from "@/lib/contracts/minecraft/text/colors";
import { parseText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import { toLegacy } from "@/lib/contracts/minecraft/text/write";
import type { Catalog } from "./catalog";

/** Look-alikes for what ends an argument, or is a selector, a colour or a placeholder to a plugin. */
const HARMLESS: Record<string, string> = {
  ...{ '"': "″", "“": "″", "”": "″", "'": "’", "\\": "＼", "@": "＠", "%": "％", "&": "＆" },
  ...{ "§": "＄", "<": "‹", ">": "›", "{": "(", "}": ")" },
};

const asText = (text: string) =>
  text.replace(/[\p{Cc}\s]/gu, " ").replace(/./gu, (character) => HARMLESS[character] ?? character);

/** The sixteen old colours go by their code, which every chat plugin reads. */
function colorCode(color: string): string {
  const code = [...NAMED_COLORS.values()].indexOf(color);
  return code < 0 ? `&${color}` : `&${code.toString(16)}`;
}

function withCodes({ color, ...run }: TextRun): string {
  const decorated = toLegacy([run]).replace(/§r$/, "").replaceAll("§", "&");
  return (color ? colorCode(color) : "&r") + decorated;
}

/** What shows this title in chat, or none. It still holds `%player%` and `%uuid%`, and may be empty. */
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
