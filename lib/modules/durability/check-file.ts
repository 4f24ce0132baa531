import { createTranslator } from "use-intl/core";
import type { ModuleFile, Problem } from "@/module-kit/files";
import type { Locale } from "@/module-kit/shared";
import en from "./messages/en.json";
import fr from "./messages/fr.json";
import { isFatal, readFile } from "./read-file";
import { FILE_NAME, ruleOf, settingOf } from "./settings";

const MAX_PROBLEMS = 500;
const MAX_QUOTED_LENGTH = 200;
const MESSAGES = { en, fr };

function check(text: string, locale: Locale = "en"): Problem[] {
  const t = createTranslator({
    locale,
    messages: MESSAGES[locale],
    namespace: "durability.problems",
  });
  const notes = readFile(text)
    .notes.sort((a, b) => Number(isFatal(b)) - Number(isFatal(a)))
    .slice(0, MAX_PROBLEMS)
    .sort((a, b) => a.offset - b.offset);
  let [line, lineStart] = [1, 0];
  return notes.map((note) => {
    const { code, offset, length, name, other = "" } = note;
    for (let end; (end = text.indexOf("\n", lineStart)) >= 0 && end < offset; line++)
      lineStart = end + 1;
    const rule = ruleOf(settingOf("percent", name)) ?? "";
    return {
      ...{ file: FILE_NAME, code, offset, length, line, column: offset - lineStart + 1 },
      severity: isFatal(note) ? "error" : "warning",
      message: t(code, { name: name.slice(0, MAX_QUOTED_LENGTH), other, rule }),
    };
  });
}

export const DURABILITY_FILE: ModuleFile = { name: FILE_NAME, check };
