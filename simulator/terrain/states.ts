import type { Release } from "../release";
import { isKnownTo } from "../world/item-ids";
import table from "./block-types.json" with { type: "json" };

export type Properties = Readonly<Record<string, string>>;
/** Each state exists once, so two can be compared with `===`. Sections store its `number`. */
export type BlockState = Readonly<{
  id: string;
  properties: Properties;
  number: number;
  isDefault: boolean;
}>;
/** The values that each property of a block may take. The first is its default. */
type Choices = ReadonlyMap<string, string[]>;

const idsIn = (names: string) => names.split(" ").map((name) => `minecraft:${name}`);

const CHOICES = new Map(
  Object.entries(table.states).flatMap(([written, names]) => {
    const choices: Choices = new Map(
      [...written.matchAll(/(\w+)=(\S+)/g)].map(([, name = "", all = ""]) => [
        name,
        all.split("|"),
      ]),
    );
    return idsIn(names).map((id) => [id, choices] as const);
  }),
);

export const BLOCK_TAGS = new Map(
  Object.entries(table.tags).map(([tag, names]) => [`minecraft:${tag}`, new Set(idsIn(names))]),
);

export const hasTag = ({ id }: { id: string }, tag: string): boolean =>
  BLOCK_TAGS.get(`minecraft:${tag}`)?.has(id) ?? false;

/** Undefined if this version has no such block. A block came with the item of the same name. */
export const choicesOf = (id: string, release: Release): Choices | undefined =>
  isKnownTo(id.replace(/potted_|wall_/, ""), release) ? CHOICES.get(id) : undefined;

const numbered: BlockState[] = [];
const named = new Map<string, BlockState>();

/** Like the game when it reads a file, it takes the default in place of a value that is wrong. */
export function stateOf(id: string, chosen: Properties = {}): BlockState {
  const choices = [...(CHOICES.get(id) ?? [])];
  const entries = choices.map(([name, values]) => {
    const value = values.find((one) => one === chosen[name]) ?? values[0] ?? "";
    return [name, value] as const;
  });
  const key = `${id} ${entries.join()}`;
  const known = named.get(key);
  if (known) return known;
  const properties = Object.fromEntries(entries);
  const isDefault = choices.every(([name, values]) => properties[name] === values[0]);
  const state = { id, properties, number: numbered.length, isDefault };
  numbered.push(state);
  named.set(key, state);
  return state;
}

/** It is the first state, so a new section, which holds zeros, is full of air. */
export const AIR = stateOf("minecraft:air");
const LAST_AIR = ["cave_air", "void_air"].map((name) => stateOf(`minecraft:${name}`)).length;

export const isAir = ({ number }: BlockState): boolean => number <= LAST_AIR;

export const stateNumbered = (number: number): BlockState => numbered[number] ?? AIR;
