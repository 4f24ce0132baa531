import type { Compound, Tag } from "../syntax/nbt";
import type { NbtPath } from "../syntax/nbt-path";
import { tagsAt } from "../syntax/nbt-path";
import type { Reader } from "../syntax/reader";
import { blockEntityTag, loadBlockEntity } from "../terrain/containers";
import { blockAt } from "../world/blocks";
import { printPlace, readLoadedPlace } from "./places";
import type { Source } from "./source";
import { fail } from "./source";
import { readEntities } from "./targets";

/** `write` returns the message that tells of the change. */
type Holder = { nbt: Compound; heading: string; write: (nbt: Tag) => string };
type Find = (source: Source) => Holder;

function entity(reader: Reader): Find {
  const find = readEntities(reader.argument(), { single: true });
  return (source) => {
    const [{ nbt, displayName }] = find(source);
    const heading = `${displayName} has the following entity data`;
    return { nbt, heading, write: () => fail("Unable to modify player data") };
  };
}

function storage(reader: Reader): Find {
  const id = reader.argument().id();
  return ({ world }) => ({
    nbt: world.storage.get(id),
    heading: `Storage ${id} has the following contents`,
    write(nbt) {
      if (nbt instanceof Map) world.storage.set(id, nbt);
      return `Modified storage ${id}`;
    },
  });
}

function block(reader: Reader): Find {
  const find = readLoadedPlace(reader);
  return (source) => {
    const place = find(source);
    const found = blockAt(source.world, place);
    return {
      nbt: blockEntityTag(found, place.position) ?? fail("The target block is not a block entity"),
      heading: `${printPlace(place)} has the following block data`,
      write(nbt) {
        if (nbt instanceof Map) loadBlockEntity(source.world, found, nbt);
        return `Modified block data of ${printPlace(place)}`;
      },
    };
  };
}

export const readDataHolder = (reader: Reader): Find =>
  ({ entity, storage, block })[reader.literal("entity", "storage", "block")](reader);

export function allAt(root: Tag, path: NbtPath | undefined): [Tag, ...Tag[]] {
  const [first, ...others] = path ? tagsAt(root, path) : [root];
  return first === undefined
    ? fail(`Found no elements matching ${path?.text}`)
    : [first, ...others];
}

export function oneAt(root: Tag, path: NbtPath | undefined): Tag {
  const [tag, ...others] = allAt(root, path);
  return others.length > 0 ? fail("This argument accepts a single NBT value") : tag;
}
