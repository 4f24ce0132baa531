import { ownerOf } from "../entities/projectiles";
import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { isLiquid, isSolid } from "../terrain/shapes";
import type { BlockState } from "../terrain/states";
import { hasTag, isAir } from "../terrain/states";
import type { Character, Position } from "../world/character";
import { readDimension } from "./conditions";
import { NOT_LOADED } from "./places";
import { readSelector } from "./selector";
import type { Source } from "./source";
import { fail } from "./source";

/** A step of `execute` that changes who runs the command, or where: one change for each branch. */
export type Move = { forks: boolean; changes: (source: Source) => Partial<Source>[] };

const asEntity = (entity: Character) => ({ entity, name: entity.displayName });

const single = (change: (source: Source) => Partial<Source>): Move => ({
  forks: false,
  changes: (source) => [change(source)],
});

function forEach(reader: Reader, change: (entity: Character) => Partial<Source>): Move {
  const { find } = readSelector(reader.argument());
  return { forks: true, changes: (source) => find(source).map(change) };
}

/** The position is scaled as by a portal, so it is divided by 8 on the way to any kind of Nether. */
function readIn(reader: Reader): Move {
  const find = readDimension(reader);
  return single((source) => {
    const scaleOf = (id: string) => source.world.dimensions.find(id)?.scale ?? 1;
    const [dimension, [x, y, z]] = [find(source), source.position];
    const ratio = scaleOf(source.dimension) / scaleOf(dimension);
    return { dimension, position: [x * ratio, y, z * ratio] };
  });
}

const stopsMotion = (state: BlockState) => isSolid(state) || isLiquid(state);

const HEIGHTMAPS = {
  world_surface: (state: BlockState) => !isAir(state),
  ocean_floor: isSolid,
  motion_blocking: stopsMotion,
  motion_blocking_no_leaves: (state: BlockState) => stopsMotion(state) && !hasTag(state, "leaves"),
};

/** Over the void, the height is that of the dimension's floor. */
function readOver(reader: Reader): Move {
  const names = Object.keys(HEIGHTMAPS) as (keyof typeof HEIGHTMAPS)[];
  const counts = HEIGHTMAPS[reader.literal(...names)];
  return single(({ world, dimension, position: [x, , z] }) => {
    if (!world.loading.hasBlocks(dimension, x, z)) fail(NOT_LOADED);
    const { minY, height, chunks } = world.dimensions.get(dimension);
    const [column, row] = [Math.floor(x), Math.floor(z)];
    let y = minY + height;
    while (y > minY && !counts(chunks.at(column, row).stateAt(column, y - 1, row))) y--;
    return { position: [x, y, z] };
  });
}

function readPositioned(reader: Reader): Move {
  if (/^ [~\d.-]/.test(reader.input.slice(reader.at))) {
    const place = readPosition(reader);
    return single(({ position }) => ({ position: place(position) }));
  }
  if (reader.literal("as", "over") === "over") return readOver(reader);
  return forEach(reader, ({ data: { position } }) => ({ position }));
}

function readAlign(reader: Reader): Move {
  const axes = reader.argument().token();
  if (!/^[xyz]+$/.test(axes) || new Set(axes).size < axes.length)
    reader.fail("Invalid swizzle, expected combination of 'x', 'y' and 'z'");
  const along = (axis: string, value: number) => (axes.includes(axis) ? Math.floor(value) : value);
  const aligned = ([x, y, z]: Position): Position => [along("x", x), along("y", y), along("z", z)];
  return single(({ position }) => ({ position: aligned(position) }));
}

function readOn(reader: Reader): Move {
  const relation = reader.literal("origin", "vehicle", "passengers");
  const changes = ({ world, entity }: Source) => {
    if (!entity) return [];
    if (relation === "passengers")
      return world.online.filter(({ vehicle }) => vehicle === entity).map(asEntity);
    const other = relation === "origin" ? ownerOf(world, entity) : entity.vehicle;
    return other ? [asEntity(other)] : [];
  };
  return { forks: true, changes };
}

export const MOVES = {
  as: (reader: Reader) => forEach(reader, asEntity),
  at: (reader: Reader) =>
    forEach(reader, ({ data: { dimension, position } }) => ({ dimension, position })),
  in: readIn,
  positioned: readPositioned,
  align: readAlign,
  on: readOn,
};
