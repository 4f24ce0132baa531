import { yamlFile, type Problem } from "@/module-kit/files";
import type { Locale } from "@/module-kit/shared";
import { withFullIds } from "./config/full-ids";
import { schema } from "./config/schema";
import { remarksOn, unquotedTags } from "./file-remarks";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export type SkyblockSettings = ReturnType<typeof withFullIds>;

const problems = { en: en.skyblock.problems, fr: fr.skyblock.problems };
const file = yamlFile({ name: "skyblock.yml", schema, remarksOn, problems });

export const SKYBLOCK_FILE = {
  ...file,
  read: (...given: Parameters<typeof file.read>) => withFullIds(file.read(...given)),
  readAsWritten: file.read,
  check: (text: string, locale: Locale = "en"): Problem[] => [
    ...file.check(text, locale),
    ...Array.from(unquotedTags(text), ({ tag, ...place }): Problem => {
      const message = problems[locale].unquoted_tag.replaceAll("{tag}", tag);
      return { ...place, severity: "warning", file: file.name, code: "unquoted_tag", message };
    }),
  ],
};
