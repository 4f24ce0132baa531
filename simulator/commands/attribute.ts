import type { Attribute, AttributeState } from "../entities/attributes";
import {
  attributeNamed,
  attributeOf,
  defaultBaseOf,
  isOnlyForPlayers,
  OPERATIONS,
  valueOf,
} from "../entities/attributes";
import { isLiving, titleOf } from "../entities/types";
import { numberTag } from "../syntax/nbt";
import { digitsOf } from "../syntax/print";
import type { Reader } from "../syntax/reader";
import type { PlayerData } from "../world/character";
import type { Command } from "./source";
import { fail, reply } from "./source";
import { readEntities } from "./targets";

/** `subject` names the attribute and its entity, as every reply does. */
type Found = { name: Attribute; data: PlayerData; state: AttributeState; subject: string };
type Verb = (found: Found) => [message: string, result?: number];

const print = (value: number) => digitsOf(numberTag(value, "d"));

function readGet(reader: Reader, what: string, find: (found: Found) => number): Verb {
  const scale = reader.optional(() => reader.float()) ?? 1;
  return (found) => {
    const value = find(found);
    return [`${what} ${found.subject} is ${print(value)}`, Math.trunc(value * scale)];
  };
}

function readBase(reader: Reader): Verb {
  const verb = reader.literal("get", "set", ...(reader.release.since("1.21.4") ? ["reset"] : []));
  if (verb === "get") return readGet(reader, "Base value of", ({ state }) => state.base);
  const value = verb === "set" ? reader.argument().float() : undefined;
  return ({ name, state, subject }) => {
    state.base = value ?? defaultBaseOf(name);
    const done = value === undefined ? "reset to default" : "set to";
    return [`Base value for ${subject} ${done} ${print(state.base)}`];
  };
}

/** Before 1.21, a modifier has a UUID. The upgrade makes that the path of its id. */
function readModifierId(reader: Reader): { id: string; shown: string } {
  const hasIds = reader.argument().release.since("1.21");
  const shown = hasIds ? reader.id() : reader.take(/^[\da-f]+(-[\da-f]+){4}/i).toLowerCase();
  return { id: hasIds ? shown : `minecraft:${shown || reader.fail("Invalid UUID")}`, shown };
}

function readModifier(reader: Reader): Verb {
  const verb = reader.literal("add", "remove", "value");
  if (verb === "value") reader.literal("get");
  const { id, shown } = readModifierId(reader);
  const existing = ({ state, subject }: Found) =>
    state.modifiers.get(id) ?? fail(`A${subject.slice(1)} has no modifier ${shown}`);
  if (verb === "value")
    return readGet(reader, `Value of modifier ${shown} on`, (found) => existing(found).amount);
  if (verb === "remove")
    return (found) => {
      existing(found);
      found.state.modifiers.delete(id);
      return [`Removed modifier ${shown} from ${found.subject}`];
    };
  if (!reader.release.since("1.21")) reader.argument().string();
  const modifier = { amount: reader.argument().float(), operation: reader.literal(...OPERATIONS) };
  return ({ state, subject }) => {
    if (state.modifiers.has(id)) fail(`Modifier ${shown} is already present on ${subject}`);
    state.modifiers.set(id, modifier);
    return [`Added modifier ${shown} to ${subject}`];
  };
}

const readValue = (reader: Reader) =>
  readGet(reader, "Value of", ({ data, name }) => valueOf(data, name));

export const attribute: Command = (reader, { release }) => {
  const find = readEntities(reader.argument(), { single: true });
  const id = reader.argument().id();
  const name =
    attributeNamed(id, release) ??
    reader.fail(`Can't find element '${id}' of type 'minecraft:attribute'`);
  const verbs = { get: readValue, base: readBase, modifier: readModifier };
  const verb = verbs[reader.literal("get", "base", "modifier")](reader);
  const title = titleOf(name);
  return (source) => {
    const [{ data, displayName, type, isPlayer }] = find(source);
    if (!isLiving(type, release)) fail(`${displayName} is not a valid entity for this command`);
    if (!isPlayer && isOnlyForPlayers(name))
      fail(`Entity ${displayName} has no attribute ${title}`);
    const subject = `attribute ${title} for entity ${displayName}`;
    return reply(source, ...verb({ name, data, state: attributeOf(data, name), subject }));
  };
};
