import { decodeText } from "@/lib/content/config/encodings";
import type { Problem } from "@/lib/content/config/load-config";
import { MAX_FILE_BYTES } from "@/lib/content/config/yaml/limits";
import { readYaml } from "@/lib/content/config/yaml/read-yaml";
import type { YamlNode } from "@/lib/content/config/yaml/tree";
import type { SourceFile } from "../extract-files";
import type { Skipped } from "../report";

/** A reference to a file that defines an item's appearance. `kind` is the folder that holds it. */
export interface Look {
  kind: "textures" | "models" | "items";
  reference: string;
}

export interface CustomItem {
  namespace: string;
  id: string;
  /** The path of the YAML file that declares the item. */
  path: string;
  /** In the order in which they should be tried. */
  looks: Look[];
}

interface Declared extends CustomItem {
  parent: string | undefined;
  isTemplate: boolean;
}

const MAX_VARIANT_DEPTH = 8;
/** Parsing blocks the server's thread, so the ItemsAdder files of one import share a size limit. */
const MAX_PARSED_BYTES = 8 * MAX_FILE_BYTES;

const LOOK_KEYS: [Look["kind"], string][] = [
  ["textures", "graphics.texture"],
  ["textures", "graphics.textures.normal"],
  ["textures", "graphics.textures"],
  ["textures", "resource.texture"],
  ["textures", "resource.textures"],
  ["textures", "graphics.icon"],
  ["models", "graphics.model"],
  ["models", "graphics.models.normal"],
  ["models", "graphics.models"],
  ["models", "resource.model_path"],
  ["items", "item_model"],
];

const at = (node: YamlNode | null | undefined, path: string) =>
  path
    .split(".")
    .reduce(
      (found, key) => (found?.kind === "section" ? found.entries.get(key)?.node : undefined),
      node ?? undefined,
    );

/** The lower-case text of a scalar, or of the first value in a list or a map. */
function firstText(node: YamlNode | undefined): string | undefined {
  if (node?.kind === "list") return firstText(node.items[0]);
  if (node?.kind === "section") return firstText([...node.entries.values()][0]?.node);
  return node?.source.toLowerCase();
}

const declare = (namespace: string, id: string, path: string, node: YamlNode): Declared => ({
  namespace,
  id: id.toLowerCase(),
  path,
  looks: LOOK_KEYS.flatMap(([kind, key]) => {
    const reference = firstText(at(node, key));
    return reference ? [{ kind, reference }] : [];
  }),
  parent: firstText(at(node, "variant_of")),
  isTemplate: firstText(at(node, "template")) === "true",
});

function inheritLooks(declared: Map<string, Declared>, item: Declared, depth = 0): Look[] {
  if (item.looks.length > 0 || !item.parent || depth === MAX_VARIANT_DEPTH) return item.looks;
  const parent = declared.get(item.parent) ?? declared.get(`${item.namespace}:${item.parent}`);
  return parent ? inheritLooks(declared, parent, depth + 1) : [];
}

/**
 * Finds the items in every ItemsAdder file, meaning a YAML file with `info.namespace` and `items`.
 */
export async function readItems(sources: readonly SourceFile[]) {
  const declared = new Map<string, Declared>();
  const itemFiles = new Map<string, string>();
  const skipped: Skipped[] = [];
  let budget = MAX_PARSED_BYTES;
  for (const { path, size, read } of sources.filter((file) => /\.ya?ml$/i.test(file.path))) {
    if (size > MAX_FILE_BYTES) {
      skipped.push({ subject: path, reason: "file_too_large" });
      continue;
    }
    const text = decodeText(await read());
    if (!/\bnamespace\b/.test(text) || !/^[ \t]*["']?items["']?[ \t]*:/m.test(text)) continue;
    if ((budget -= size) < 0) {
      skipped.push({ subject: path, reason: "too_many_items" });
      continue;
    }
    const problems: Problem[] = [];
    const { root } = readYaml(path, text, problems);
    if (!root)
      skipped.push({ subject: path, reason: "invalid_yaml", detail: `${problems.at(-1)?.line}` });
    const [namespace, items] = [firstText(at(root, "info.namespace")), at(root, "items")];
    if (!namespace || items?.kind !== "section") continue;
    itemFiles.set(path, namespace);
    for (const [id, { node }] of items.entries) {
      const item = declare(namespace, id, path, node);
      if (!declared.has(`${namespace}:${item.id}`)) declared.set(`${namespace}:${item.id}`, item);
    }
  }
  const items = [...declared.values()]
    .filter(({ isTemplate }) => !isTemplate)
    .map((item): CustomItem => ({ ...item, looks: inheritLooks(declared, item) }));
  return { items, itemFiles, skipped };
}
