import { readNbt } from "../binary/read";
import { upgradeStack } from "../items/upgrade";
import type { Release } from "../release";
import type { Compound, Tag } from "../syntax/nbt";
import { compoundsIn, isNumber, numberIn } from "../syntax/nbt";
import { readState } from "../terrain/saved-state";
import type { BlockState } from "../terrain/states";
import type { Position } from "./character";
import type { World } from "./world";

export type Structure = {
  size: Position;
  blocks: { offset: Position; state: BlockState; nbt?: Compound }[];
};

/** Only a list of ints will do. The game reads anything else, even an int array, as zeros. */
function positionIn(tag: Tag | undefined): Position {
  const ints = Array.isArray(tag) ? tag.filter(isNumber).filter(({ type }) => type === "") : [];
  return [ints[0]?.value ?? 0, ints[1]?.value ?? 0, ints[2]?.value ?? 0];
}

function parseStructure(root: Compound, release: Release): Structure {
  const dataVersion = numberIn(root.get("DataVersion")) ?? 0;
  const palette = [root.get("palette") ?? []].flat();
  // The data fixes find a block entity's items by its id, and so miss those of one that has none.
  const upgraded = (nbt: Compound) => {
    const items = compoundsIn(nbt.get("Items")).map((one) =>
      upgradeStack(one, dataVersion, release),
    );
    return nbt.has("id") ? new Map(nbt).set("Items", items) : nbt;
  };
  const blocks = compoundsIn(root.get("blocks")).map((block) => {
    const nbt = block.get("nbt");
    return {
      offset: positionIn(block.get("pos")),
      state: readState(palette[numberIn(block.get("state")) ?? 0], dataVersion, release),
      nbt: nbt instanceof Map ? upgraded(nbt) : undefined,
    };
  });
  return { size: positionIn(root.get("size")), blocks };
}

function loadStructure({ saves, release, log }: World, id: string): Structure | undefined {
  const [namespace = "", name = ""] = id.split(":");
  if (name.split("/").some((part) => /^\.{0,2}$/.test(part))) return undefined;
  const folder = release.since("26.1") ? "structure" : "structures";
  try {
    const bytes = saves.readGzipped(`generated/${namespace}/${folder}/${name}.nbt`);
    return bytes && parseStructure(readNbt(bytes, release), release);
  } catch (error) {
    log.write(`Couldn't load structure ${id}: ${String(error)}`, "Server thread", "ERROR");
    return undefined;
  }
}

/** The game looks for each name once, and remembers even a miss until its data packs are loaded again. */
export function findStructure(world: World, id: string): Structure | undefined {
  if (!world.structures.has(id)) world.structures.set(id, loadStructure(world, id));
  return world.structures.get(id);
}
