import { kill as killEntity } from "../entities/life";
import { isEntityType, PLAYER, titleOf } from "../entities/types";
import { loadStack } from "../items/load";
import type { Compound } from "../syntax/nbt";
import { compoundsIn } from "../syntax/nbt";
import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Place } from "../world/blocks";
import type { Character, Position } from "../world/character";
import type { World } from "../world/world";
import type { Command, Source } from "./source";
import { fail, report, whom } from "./source";
import { readEntities, theEntity } from "./targets";

const isSpawnable = ([x, y, z]: Position) =>
  [x, z].every((one) => one >= -30e6 && one < 30e6) && y >= -20e6 && y < 20e6;

const kill: Command = (reader) => {
  const find = reader.optional(readEntities) ?? theEntity;
  return (source) => {
    const targets = find(source);
    for (const target of targets) killEntity(source.world, target);
    return report(source, `Killed ${whom(targets, "entities")}`, targets.length);
  };
};

/** Of an entity's data, the simulator reads its tags and the items that it holds. */
function loadEntity({ release }: World, { data }: Character, nbt: Compound): void {
  for (const tag of [nbt.get("Tags") ?? []].flat()) if (typeof tag === "string") data.tags.add(tag);
  compoundsIn([nbt.get("Items") ?? nbt.get("Item") ?? []].flat()).forEach((saved, slot) => {
    const stack = loadStack(saved, release, () => {});
    if (stack) data.inventory.set(slot, stack);
  });
}

const summon: Command = (reader, world) => {
  const type = reader.argument().id();
  if (!isEntityType(type, world.release))
    reader.fail(`Can't find element '${type}' of type 'minecraft:entity_type'`);
  if (type === PLAYER) reader.fail(`Can't summon entity of type ${type}`);
  const place = reader.done ? undefined : readPosition(reader);
  const nbt = reader.optional(readCompound);
  return (source) => {
    const position = place?.(source.position) ?? source.position;
    if (!isSpawnable(position)) fail("Invalid position for summon");
    const entity = world.entities.add(type, { dimension: source.dimension, position });
    if (nbt) loadEntity(world, entity, nbt);
    return report(source, `Summoned new ${titleOf(type)}`);
  };
};

const ride: Command = (reader) => {
  const find = readEntities(reader.argument(), { single: true });
  reader.literal("dismount");
  return (source) => {
    const [rider] = find(source);
    const vehicle = rider.vehicle ?? fail(`${rider.displayName} is not riding any vehicle`);
    rider.vehicle = undefined;
    return report(source, `${rider.displayName} stopped riding ${vehicle.displayName}`);
  };
};

const startsWithPlace = ({ input, at }: Reader) => /^ [~\d.-]+ /.test(input.slice(at));

function readDestination(reader: Reader): (source: Source) => Place & { name: string } {
  if (!startsWithPlace(reader)) {
    const find = readEntities(reader.argument(), { single: true });
    return (source) => {
      const [{ data, displayName }] = find(source);
      return { dimension: data.dimension, position: data.position, name: displayName };
    };
  }
  const place = readPosition(reader);
  // The simulator's players face no way in particular.
  for (let angles = reader.done ? 0 : 2; angles > 0; angles--)
    if (!reader.argument().take(/^~[\d.-]*/)) reader.float();
  return ({ dimension, position: origin }) => {
    const position = place(origin);
    return { dimension, position, name: position.map((at) => at.toFixed(6)).join(", ") };
  };
}

/** A teleport stops a fall, yet the game remembers its distance, and the landing hurts as much. */
const teleport: Command = (reader, { quirks }) => {
  const find = startsWithPlace(reader) ? theEntity : readEntities(reader.argument());
  const findDestination = readDestination(reader);
  return (source) => {
    const [targets, destination] = [find(source), findDestination(source)];
    if (!isSpawnable(destination.position)) fail("Invalid position for teleport");
    if (!quirks.cancelsTeleports) for (const target of targets) target.moveTo(destination);
    const message = `Teleported ${whom(targets, "entities")} to ${destination.name}`;
    return report(source, message, targets.length);
  };
};

export const ENTITY_COMMANDS = { kill, ride, summon, teleport, tp: teleport };
