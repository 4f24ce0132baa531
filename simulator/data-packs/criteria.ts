import type { Release } from "../release";
import type { Compound } from "../syntax/nbt";
import { contains } from "../syntax/nbt";
import { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Stack } from "../world/inventory";
import { DAMAGE_TYPES, isMob, namespaced } from "../world/registries";
import type { Json } from "./formats";
import { listOf, objectOf, refuse, stringOf } from "./formats";

export type EntityFacts = { type: string; nbt: Compound };

/** Something that happened to a player, which an advancement's criterion may be waiting for. */
export type Happening =
  | { trigger: "minecraft:using_item"; item: Stack }
  | {
      trigger: "minecraft:player_killed_entity";
      entity: EntityFacts;
      blow: { type: string; sourceEntity?: EntityFacts };
    };

export type Criterion = (happening: Happening) => boolean;
export type Tags = Record<"entity_type" | "damage_type", Map<string, string[]>>;
type Context = { release: Release; tags: Tags };

/** The game ignores most unknown keys. Here they are refused, so that a misspelling is noticed. */
function only(value: unknown, ...keys: string[]): Json {
  const unknown = Object.keys(objectOf(value)).find((key) => !keys.includes(key));
  return unknown ? refuse(`The simulator does not know the key ${unknown} here`) : objectOf(value);
}

const nbtOf = (text: unknown, { release }: Context) =>
  readCompound(new Reader(stringOf(text), release));

/** The members of `#tag`, or one id. */
function setOf(value: unknown, kind: keyof Tags, { release, tags }: Context): string[] {
  const id = namespaced(stringOf(value).replace(/^#/, ""));
  if (stringOf(value).startsWith("#")) return tags[kind].get(id) ?? refuse(`Missing tag: '${id}'`);
  const exists = kind === "entity_type" ? isMob(id, release) : DAMAGE_TYPES.includes(id);
  return exists ? [id] : refuse(`Unknown registry key in minecraft:${kind}: ${id}`);
}

function entityTest(value: unknown, context: Context): (entity?: EntityFacts) => boolean {
  // From 26.2, the keys are ids in a registry of tests.
  const isById = context.release.since("26.2");
  const [typeKey, nbtKey] = isById ? ["minecraft:entity_type", "minecraft:nbt"] : ["type", "nbt"];
  const entries = Object.entries(objectOf(value)).map(
    ([key, test]) => [isById ? namespaced(key) : key, test] as const,
  );
  const { [typeKey]: type, [nbtKey]: nbt = "{}" } = only(
    Object.fromEntries(entries),
    typeKey,
    nbtKey,
  );
  const types = type === undefined ? undefined : setOf(type, "entity_type", context);
  const wanted = nbtOf(nbt, context);
  return (entity) =>
    !!entity && (types?.includes(entity.type) ?? true) && contains(entity.nbt, wanted);
}

/** From 26.3, a criterion tests its entity through a loot condition. */
function victimTest(value: unknown, context: Context) {
  if (!context.release.since("26.3")) return entityTest(value, context);
  const { type, entity, predicate } = only(value, "type", "entity", "predicate");
  if (namespaced(stringOf(type)) !== "minecraft:entity_properties" || entity !== "this")
    refuse("Not a test of this entity's properties");
  return entityTest(predicate, context);
}

function kill(conditions: unknown, context: Context): Criterion {
  const { entity, killing_blow = {} } = only(conditions, "entity", "killing_blow");
  const { tags = [], source_entity } = only(killing_blow, "tags", "source_entity");
  const isVictim = entity === undefined ? () => true : victimTest(entity, context);
  const isSource = source_entity === undefined ? () => true : entityTest(source_entity, context);
  const typeTests = listOf(tags).map((tag) => {
    const { id, expected } = only(tag, "id", "expected");
    // Before 26.3, the id is always that of a tag, and is written without `#`.
    const written = context.release.since("26.3") ? id : `#${stringOf(id)}`;
    const types = setOf(written, "damage_type", context);
    return (type: string) => types.includes(type) === expected;
  });
  return (happening) =>
    happening.trigger === "minecraft:player_killed_entity" &&
    isVictim(happening.entity) &&
    isSource(happening.blow.sourceEntity) &&
    typeTests.every((test) => test(happening.blow.type));
}

function usingItem(conditions: unknown, context: Context): Criterion {
  const DATA = "minecraft:custom_data";
  const { item = {} } = only(conditions, "item");
  const { predicates = {} } = only(item, "predicates");
  const wanted = nbtOf(only(predicates, DATA)[DATA] ?? "{}", context);
  return (happening) =>
    happening.trigger === "minecraft:using_item" &&
    contains(happening.item.components.get(DATA) ?? new Map(), wanted);
}

export type Advancement = { criterion: Criterion; reward?: string };

/** Reads an advancement that has one criterion, and at most a function as its reward. */
export function readAdvancement(file: Json, context: Context): Advancement {
  const { criteria, rewards = {} } = only(file, "criteria", "rewards");
  const [first, ...others] = Object.values(objectOf(criteria));
  if (others.length > 0) refuse("The simulator knows advancements with one criterion only");
  const { trigger, conditions = {} } = only(first, "trigger", "conditions");
  const read =
    { "minecraft:player_killed_entity": kill, "minecraft:using_item": usingItem }[
      namespaced(stringOf(trigger))
    ] ?? refuse(`The simulator does not know the trigger ${stringOf(trigger)}`);
  const { function: reward } = only(rewards, "function");
  return {
    criterion: read(conditions, context),
    reward: reward === undefined ? undefined : namespaced(stringOf(reward)),
  };
}
