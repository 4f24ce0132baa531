import { setValue, yamlFile, type Problem, type Rename } from "@/module-kit/files";
import { withFullIds } from "./config/full-ids";
import { remarksOnIslands, unquotedTags } from "./config/island-remarks";
import { remarksOnQuests } from "./config/quest-remarks";
import { renamedPacks } from "./config/renamed-packs";
import { remarksOnRewards } from "./config/reward-remarks";
import { schema } from "./config/schema";
import { remarksOnSeasons } from "./config/season-remarks";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export type SkyblockSettings = ReturnType<typeof withFullIds>;

const problems = { en: en.skyblock.problems, fr: fr.skyblock.problems };
const file = yamlFile({
  name: "skyblock.yml",
  schema,
  problems,
  remarksOn: (written, catalog) => [
    ...remarksOnIslands(written),
    ...remarksOnSeasons(written),
    ...remarksOnQuests(written),
    ...remarksOnRewards(written, catalog),
  ],
});

const locate: typeof file.locate = (text, locale = "en", catalog) => [
  ...file.locate(text, locale, catalog),
  ...Array.from(unquotedTags(text), ({ tag, ...place }) => {
    const message = problems[locale].unquoted_tag.replaceAll("{tag}", tag);
    const problem: Problem = {
      ...place,
      severity: "warning",
      file: file.name,
      code: "unquoted_tag",
      message,
    };
    return { path: ["values"], problem };
  }),
];

export const SKYBLOCK_FILE = {
  ...file,
  read: (...given: Parameters<typeof file.read>) => withFullIds(file.read(...given)),
  readAsWritten: file.read,
  followRenames: (text: string, renames: readonly Rename[]) =>
    renamedPacks(file.read(text, { isPublished: true }), renames).reduce(
      (edited, [path, value]) => setValue(file.name, edited, path, value),
      text,
    ),
  locate,
  check: (...given: Parameters<typeof locate>) => locate(...given).map(({ problem }) => problem),
};
