import { canonicalMob } from "../mobs";
import * as vanilla from "./vanilla";

/** What an id may stand for. These are also the types of custom tags. */
export const ID_TYPES = ["ENTITY", "ITEM", "BLOCK", "FURNITURE", "RECIPE"] as const;
export type IdType = (typeof ID_TYPES)[number];

export interface IdScope {
  /** Defaults to ITEM. */
  type?: IdType;
  /** The namespace of the config's own tags and ItemsAdder content. */
  namespace?: string;
  /** The namespaces in which each ItemsAdder id is known. */
  content?: ReadonlyMap<string, ReadonlySet<string>>;
  /** Custom tags, by `namespace:id`. */
  tags?: ReadonlyMap<string, unknown>;
}

/** `id` is in lower case, has its namespace where one is known, and has no `#`. */
export type ResolvedId =
  | { kind: "vanilla" | "itemsadder" | "mmoitems" | "unknown" | "invalid"; id: string }
  | { kind: "tag"; id: string; origin: "custom" | "vanilla" | "unknown" }
  | { kind: "ambiguous"; id: string; choices: string[] };

export const DEFAULT_NAMESPACE = "tcg";

const KEY = /^(?:([a-z0-9_.-]+):)?([a-z0-9_./-]+)$/;
const MMOITEM = /^mmoitems:[a-z0-9_-]+:[a-z0-9_-]+$/;
const DIRECTION = /_(north|south|east|west|up|down)$/;

const known = (ids: readonly string[], tags: Iterable<string>) => ({
  ids: new Set(ids),
  tags: new Set(tags),
});

/** The game's own ids and tags of each type, without "minecraft:". */
export const VANILLA: Record<IdType, { ids: ReadonlySet<string>; tags: ReadonlySet<string> }> = {
  ENTITY: known(vanilla.VANILLA_ENTITIES, vanilla.ENTITY_TAGS),
  ITEM: known(vanilla.VANILLA_ITEMS, vanilla.ITEM_TAGS),
  BLOCK: known(vanilla.VANILLA_BLOCKS, vanilla.BLOCK_TAGS),
  FURNITURE: known([], []),
  RECIPE: known([], []),
};

function resolveTag(namespace: string | undefined, name: string, scope: IdScope): ResolvedId {
  const custom = `${namespace ?? scope.namespace ?? DEFAULT_NAMESPACE}:${name}`;
  if (scope.tags?.has(custom)) return { kind: "tag", id: custom, origin: "custom" };
  const id = `${namespace ?? "minecraft"}:${name}`;
  const isVanilla = id.startsWith("minecraft:") && VANILLA[scope.type ?? "ITEM"].tags.has(name);
  return { kind: "tag", id, origin: isVanilla ? "vanilla" : "unknown" };
}

/** Drops a suffix such as `_north`: a block or furniture is the same whichever way it faces. */
const withoutDirection = (name: string, type: IdType) =>
  type === "BLOCK" || type === "FURNITURE" ? name.replace(DIRECTION, "") : name;

/**
 * Looks for an id with no namespace among ItemsAdder's content. That content takes precedence over
 * a vanilla id of the same name, as it does in the plugin.
 */
function resolveBare(name: string, type: IdType, { content }: IdScope): ResolvedId | undefined {
  const base = withoutDirection(name, type);
  const [id, ...others] = [...(content?.get(base) ?? [])]
    .map((namespace) => `${namespace}:${base}`)
    .sort();
  if (id === undefined) return undefined;
  return others.length > 0
    ? { kind: "ambiguous", id: base, choices: [id, ...others] }
    : { kind: "itemsadder", id };
}

/**
 * Reads an id in any of its spellings, such as `DIAMOND`, `my_pack:ruby`, `mmoitems:sword:flame` or
 * `#logs`.
 */
export function resolveItem(written: string, scope: IdScope = {}): ResolvedId {
  const { type = "ITEM" } = scope;
  const text = written.trim().toLowerCase();
  if (text.startsWith("mmoitems:")) {
    return { kind: type === "ITEM" && MMOITEM.test(text) ? "mmoitems" : "invalid", id: text };
  }
  const isTag = text.startsWith("#");
  const spelled = isTag ? text.slice(1) : type === "ENTITY" ? canonicalMob(text) : text;
  const [, namespace, name] = KEY.exec(spelled) ?? [];
  if (!name) return { kind: "invalid", id: text };
  if (isTag) return resolveTag(namespace, name, scope);
  if (namespace && namespace !== "minecraft") {
    return { kind: "itemsadder", id: `${namespace}:${withoutDirection(name, type)}` };
  }
  const isContent = !namespace && type !== "ENTITY" && type !== "RECIPE";
  const content = isContent ? resolveBare(name, type, scope) : undefined;
  if (content) return content;
  // Data packs can add recipes, so we have no list of them and accept any `minecraft:` recipe.
  if (VANILLA[type].ids.has(name) || (type === "RECIPE" && namespace)) {
    return { kind: "vanilla", id: `minecraft:${name}` };
  }
  return { kind: "unknown", id: namespace ? `minecraft:${name}` : withoutDirection(name, type) };
}

/** Builds `IdScope.content`. For example, `my_pack:ruby` maps `ruby` to the namespace `my_pack`. */
export function contentAmong(written: Iterable<[id: string, type: IdType]>) {
  const content = new Map<string, Set<string>>();
  for (const [text, type] of written) {
    if (!text.includes(":") || type === "ENTITY" || type === "RECIPE") continue;
    const { kind, id } = resolveItem(text, { type });
    const [namespace = "", name = ""] = id.split(":");
    if (kind === "itemsadder")
      content.set(name, (content.get(name) ?? new Set<string>()).add(namespace));
  }
  return content;
}
