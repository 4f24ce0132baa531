import type { World } from "../world/world";
import { discoverPacks } from "./discover";
import type { Compile } from "./library";
import { loadLibrary } from "./library";

/** Looks at the folder again. A pack whose file has gone stops being enabled, yet stays in memory. */
export function scanPacks(world: World) {
  const packs = discoverPacks(world);
  const enabled = world.level.enabledPacks.filter((id) => packs.has(id));
  return { packs, enabled, available: [...packs.keys()].filter((id) => !enabled.includes(id)) };
}

/**
 * Loads the chosen packs, and marks the others as disabled. By default it takes every pack that is
 * not disabled, as a start and `reload` do. Returns false if it failed, and nothing has changed.
 */
export function loadPacks(world: World, compile: Compile, chosen?: string[]): boolean {
  const { level } = world;
  const { packs, enabled, available } = scanPacks(world);
  const ids = chosen ?? [
    ...enabled,
    ...available.filter((id) => !level.disabledPacks.includes(id)),
  ];
  const files = ids.flatMap((id) => packs.get(id) ?? []);
  const library = loadLibrary(world, files, compile);
  if (!library) return false;
  level.enabledPacks = ids;
  level.disabledPacks = [...packs.keys()].filter((id) => !ids.includes(id));
  world.library = library;
  world.structures.clear();
  world.isJustLoaded = true;
  return true;
}
