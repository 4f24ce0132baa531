import { LRUCache } from "lru-cache";
import type { ConfigFile } from "@/lib/content/catalog/finding";
import { objectiveCountsSchema } from "@/lib/content/catalog/schema/entries";
import type { Language } from "@/lib/content/catalog/schema/translations";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { ConfigTexts } from "../load-config";
import type { EntryKind } from "../renames";
import { isSection, valueAt, type Data, type Path } from "./data";
import { outlineOf, type Block, type Outline } from "./outline";
import { readData } from "./set-value";
import { Source } from "./source";

/** A list of entries: those of one kind, or their translations into one language. */
export type ListName = EntryKind | `${Language}.${EntryKind}`;

const isTranslated = (list: ListName): list is Exclude<ListName, EntryKind> => list.includes(".");

export function fileOf(list: ListName): ConfigFile {
  if (isTranslated(list)) return "translations";
  return list === "titles" ? "config" : list;
}

/** The keys that a list is under in its file. */
const rootOf = (list: ListName): Path => list.replace(".titles", ".config.titles").split(".");

/** The keys of objectives.yml that are not objectives. */
export const isCountKey = (key: string): boolean => Object.hasOwn(objectiveCountsSchema.shape, key);

const readings = new LRUCache<string, { data?: Data }>({
  maxSize: 12_000_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod(text) {
    try {
      return { data: readData("", text) };
    } catch (error) {
      if (isRefusal(error)) return {};
      throw error;
    }
  },
});

/** Parses a YAML text, with a cache. Returns undefined if the text is not valid YAML. */
export function dataOf(text: string): Data | undefined {
  // The cache key is a copy of the text. A slice of a string would keep the whole file in memory.
  return (readings.get(text) ?? readings.memo(structuredClone(text))).data;
}

/** The entries of one kind as they are written, valid or not. */
export class EntryList {
  readonly source: Source;
  readonly outline: Outline;
  readonly blocks: ReadonlyMap<string, Block>;
  readonly ids: readonly string[];
  private readonly entries = new Map<string, Data | undefined>();

  constructor(kind: ListName, text: string) {
    const isEntry = (id: string) => kind !== "objectives" || !isCountKey(id);
    this.source = new Source(text);
    this.outline = outlineOf(text, rootOf(kind), fileOf(kind) !== kind);
    const blocks = this.outline.blocks.filter(({ id }) => isEntry(id) && !/\.|^<<$/.test(id));
    this.blocks = new Map(blocks.map((block) => [block.id, block]));
    const whole = this.outline.standsAlone ? undefined : valueAt(dataOf(text), this.pathOf());
    const unwritten = Object.keys(isSection(whole) ? whole : {}).filter(isEntry);
    this.ids = [...new Set([...this.blocks.keys(), ...unwritten])];
  }

  pathOf(...keys: Path): Path {
    return [...this.outline.root, ...keys];
  }

  /** The block's lines, which can be parsed as a YAML text on their own. */
  linesOf(block: Block): string {
    return this.source.text.slice(this.source.startOfLine(block.start), block.end);
  }

  /** Undefined if there is no such entry, or if its YAML is broken. */
  read(id: string): Data | undefined {
    if (!this.entries.has(id)) this.entries.set(id, this.parse(id));
    return this.entries.get(id);
  }

  private parse(id: string): Data | undefined {
    const block = this.blocks.get(id);
    const isAlone = block && this.outline.standsAlone;
    if (!isAlone && !this.ids.includes(id)) return undefined;
    const data = dataOf(isAlone ? this.linesOf(block) : this.source.text);
    return data && (valueAt(data, isAlone ? [id] : this.pathOf(id)) ?? {});
  }
}

const RECENT_LISTS = 30;
const recent: { kind: ListName; list: EntryList }[] = [];

export function entriesOf(files: ConfigTexts, kind: ListName): EntryList {
  const text = files[fileOf(kind)] ?? "";
  const index = recent.findIndex((one) => one.kind === kind && one.list.source.text === text);
  const [found = { kind, list: new EntryList(kind, text) }] =
    index < 0 ? [] : recent.splice(index, 1);
  recent.unshift(found);
  recent.splice(RECENT_LISTS);
  return found.list;
}
