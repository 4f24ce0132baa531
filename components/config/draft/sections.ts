import { useSearchParams } from "next/navigation";
import { replaceQuery, type QueryChanges } from "@/components/ui/query";
import { CONFIG_FILES, type ConfigFile } from "@/lib/content/catalog/finding";
import { entryAt } from "@/lib/content/config/edit/places";
import type { Problem } from "@/lib/content/config/load-config";
import { useEditor } from "./editor-context";
import type { ModuleSection } from "./module-editor";

export const FILE_OF_SECTION = {
  groups: "groups",
  cards: "cards",
  boosters: "boosters",
  objectives: "objectives",
  titles: "config",
  milestones: "config",
  settings: "config",
  messages: "messages",
  translations: "translations",
} as const satisfies Record<string, ConfigFile>;

export type FileSection = keyof typeof FILE_OF_SECTION;

export const FILE_SECTIONS = Object.keys(FILE_OF_SECTION) as FileSection[];
export const TOOL_SECTIONS = ["balance", "transfer", "drafts", "history"] as const;
export const VIEWS = ["form", "split", "yaml"] as const;

export type Section = FileSection | (typeof TOOL_SECTIONS)[number];

export const isFileSection = (section: Section): section is FileSection =>
  section in FILE_OF_SECTION;

/** The keys of config.yml that the Milestones section edits. */
export const REWARD_KEYS = ["milestones", "milestones_retroactive", "binder_completion", "holo"];

/** The admin's position in the editor, read from the page's query string. */
export function useWhereabouts() {
  const query = useSearchParams();
  const oneOf = <T extends string>(name: string, choices: readonly T[]) =>
    choices.find((choice) => choice === query.get(name));
  return {
    /** The module whose section is open, if any. It is shown in place of `section`. */
    module: useEditor().modules.find(({ id }) => id === query.get("section")),
    section: oneOf("section", [...FILE_SECTIONS, ...TOOL_SECTIONS]) ?? "groups",
    view: oneOf("view", VIEWS) ?? "form",
    id: query.get("id"),
    topic: query.get("topic"),
    /** The setting to go to, such as `drops.max_per_hour`. */
    key: query.get("key"),
    showsIdle: query.has("idle"),
    group: query.get("group") ?? "",
    search: query.get("q") ?? "",
    page: Math.trunc(Number(query.get("page"))) || undefined,
    line: Math.trunc(Number(query.get("line"))) || undefined,
    takesPictures: query.has("pictures"),
    isTable: query.has("table"),
  };
}

const FORGOTTEN = Object.fromEntries(
  ["id", "topic", "key", "group", "q", "page", "line", "table", "pictures"].map((name) => [
    name,
    null,
  ]),
);

export const goTo = (section: Section | ModuleSection["id"], rest: QueryChanges = {}): void =>
  replaceQuery({ ...FORGOTTEN, section, ...rest });

export function sectionOf(
  { file, place }: Problem,
  modules: readonly ModuleSection[] = [],
): FileSection | ModuleSection["id"] {
  const owner = modules.find((one) => one.file.name === file);
  if (owner) return owner.id;
  const name = CONFIG_FILES.find((one) => file.startsWith(`${one}.`)) ?? "config";
  if (name !== "config") return name;
  if (place?.[1] === "titles") return "titles";
  return REWARD_KEYS.includes(String(place?.[1])) ? "milestones" : "settings";
}

export const entryIdOf = ({ place }: Problem): string | undefined => place && entryAt(place)?.id;

export const settingKeyOf = (problem: Problem): string | undefined =>
  problem.place?.[0] === "config" && sectionOf(problem) === "settings"
    ? problem.place?.slice(1).join(".")
    : undefined;
