import {
  contentAmong,
  DEFAULT_NAMESPACE,
  resolveItem,
  type IdScope,
  type IdType,
} from "@/lib/contracts/minecraft/ids/resolve-item";
import { MOB_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
import type { GameSettings } from "./schema/settings";

export interface Tag {
  type: IdType;
  /**
   * Nested tags are replaced by their members. A vanilla tag of items or blocks stays whole, since
   * the game tests it in one command.
   */
  members: readonly string[];
}

export type Tags = ReadonlyMap<string, Tag>;

interface WithItems {
  icon?: string;
  material?: string;
  itemsadder?: unknown;
}

export const MAX_TAG_MEMBERS = 2000;

export const ITEM_KEYS = ["icon", "material", "itemsadder"] as const;

export const tagId = ({ info }: GameSettings, name: string): string =>
  `${info.namespace ?? DEFAULT_NAMESPACE}:${name.toLowerCase()}`;

/**
 * What `resolveItem` needs to know about this config. The site cannot query ItemsAdder, so it only
 * knows the ItemsAdder ids that the config writes in full, such as `my_pack:ruby`.
 */
export function idScopeOf(settings: GameSettings, entries: Iterable<WithItems>) {
  const declared = Object.entries(settings.tags);
  const written = declared.flatMap(([, { type, values }]) =>
    values.map((value): [string, IdType] => [value, type]),
  );
  for (const entry of entries) {
    for (const id of ITEM_KEYS.map((key) => entry[key])) {
      if (typeof id === "string") written.push([id, "ITEM"]);
    }
  }
  return {
    namespace: settings.info.namespace,
    content: contentAmong(written),
    tags: new Map(declared.map(([name, tag]) => [tagId(settings, name), tag])),
  } satisfies IdScope;
}

export type ConfigScope = ReturnType<typeof idScopeOf>;

/**
 * The ids that a value stands for, if it is not a custom tag. Mobs are spelt as in kill events,
 * without "minecraft:".
 */
function plainMembers(written: string, scope: IdScope): readonly string[] {
  const found = resolveItem(written, scope);
  const isMob = scope.type === "ENTITY";
  const name = found.id.replace(/^minecraft:/, "");
  if (found.kind === "tag") return (isMob && MOB_TAGS.get(name)) || [`#${found.id}`];
  if (isMob) return [name];
  const isOwn = found.kind === "unknown" && scope.namespace && !found.id.includes(":");
  return [isOwn ? `${scope.namespace}:${found.id}` : found.id];
}

/** The id of the custom tag that a value names, or undefined if it names something else. */
export function customTagOf(written: string, scope: IdScope): string | undefined {
  const found = written.trimStart().startsWith("#") ? resolveItem(written, scope) : undefined;
  return found?.kind === "tag" && found.origin === "custom" ? found.id : undefined;
}

/**
 * Lists each custom tag's members. Each tag is expanded only once, so cycles and deeply nested tags
 * stay fast.
 */
export function expandTags(scope: ConfigScope): Tags {
  const expanded = new Map<string, Tag>();
  function expand(id: string, type: IdType): readonly string[] {
    const tag = scope.tags.get(id);
    if (tag?.type !== type) return [];
    const known = expanded.get(id);
    if (known) return known.members;
    expanded.set(id, { type, members: [] });
    const members = new Set<string>();
    for (const value of new Set(tag.values)) {
      const nested = customTagOf(value, scope);
      const inner = nested ? expand(nested, type) : plainMembers(value, { ...scope, type });
      for (const member of inner) members.add(member);
      if (members.size > MAX_TAG_MEMBERS) break;
    }
    // Keeps one member over the limit, so that `checkTags` can tell that the tag is too large.
    const kept = [...members].slice(0, MAX_TAG_MEMBERS + 1);
    expanded.set(id, { type, members: kept });
    return kept;
  }
  for (const [id, { type }] of scope.tags) expand(id, type);
  return expanded;
}

/**
 * Replaces the tags in a list of mobs by their members. A tag with no member is kept as written,
 * because an empty list would mean "any mob".
 */
export function expandMobs(written: readonly string[], scope: IdScope, tags: Tags): string[] {
  const mobs = new Set<string>();
  for (const mob of new Set(written)) {
    const custom = tags.get(customTagOf(mob, scope) ?? "");
    const members = custom?.members ?? plainMembers(mob, { ...scope, type: "ENTITY" });
    for (const member of members.length > 0 ? members : [mob]) mobs.add(member);
  }
  return [...mobs];
}
