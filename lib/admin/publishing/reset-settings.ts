import type { Catalog } from "@/lib/content/catalog/catalog";
import {
  fromJson,
  isSame,
  isSection,
  valueAt,
  type Data,
  type Path,
} from "@/lib/content/config/edit/data";
import { readAt } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";

export interface Reset {
  file: string;
  /** The dotted paths of the settings, such as `holo.chance`. */
  keys: string[];
}

interface Config {
  files: ConfigTexts;
  catalog: Catalog;
}

const DEFAULTED = {
  config: "settings",
  messages: "messages",
  objectives: "objectiveCounts",
} as const;

const leavesOf = (data: Data | undefined, path: Path = []): Path[] =>
  isSection(data) && Object.keys(data).length > 0
    ? Object.entries(data).flatMap(([key, value]) => leavesOf(value, [...path, key]))
    : [path];

/** The settings that return to their defaults because their line, or their whole file, is gone. */
export function resetsBetween(live: Config, next: Config): Reset[] {
  return (["config", "messages", "objectives"] as const).flatMap((file) => {
    if (live.files[file] === next.files[file]) return [];
    const [was, is] = [live, next].map(({ catalog }) => fromJson(catalog[DEFAULTED[file]]));
    const isWritten = ({ files }: Config, path: Path) =>
      readAt(files, [file, ...path]) !== undefined;
    const keys = leavesOf(was)
      .filter((path) => valueAt(is, path) !== undefined)
      .filter((path) => !isSame(valueAt(was, path), valueAt(is, path)))
      .filter((path) => isWritten(live, path) && !isWritten(next, path))
      .map((path) => path.join("."));
    return keys.length > 0 ? [{ file: `${file}.yml`, keys }] : [];
  });
}
