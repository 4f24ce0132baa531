import type { Catalog, Objective } from "../catalog";
import { at, warning, type Finding, type Place } from "../finding";
import { checkPlainName } from "./markup";

const DIMENSION_OF_FOLDER = new Map([
  ["world", "overworld"],
  ["world_nether", "the_nether"],
  ["world_the_end", "the_end"],
]);

/**
 * Warns of drop settings that the bridge cannot honour, or only with its data pack. It honours all
 * the defaults, so these warnings only concern values that an admin wrote.
 */
function* checkBridge({ settings: { drops } }: Catalog): Generator<Finding> {
  if (drops.exclude_spawner_mobs) {
    yield at(["config", "drops", "exclude_spawner_mobs"], warning("bridge_limit.spawner"));
  }
  if (!drops.require_direct_player_damage) {
    yield at(["config", "drops", "require_direct_player_damage"], warning("bridge_limit.indirect"));
  }
  const worlds = drops.disabled_worlds.map((name) => name.toLowerCase());
  for (const [index, world] of worlds.entries()) {
    const dimension = DIMENSION_OF_FOLDER.get(world);
    if (!dimension || worlds.includes(dimension)) continue;
    const remark = warning("bridge_limit.world", { world, dimension });
    yield at(["config", "drops", "disabled_worlds", index], remark);
  }
}

function idleFilters({ groups }: Catalog, objective: Objective): string[] {
  const { type, mobs, world, collection, reward } = objective;
  if (type === "KILL") return [];
  // RECYCLE and TRADE objectives do not filter by collection, but their reward may still need it to
  // fill in %pack% or %group%. Naming an event also limits the objective to that event's dates.
  const usesCollection =
    groups.get(collection ?? "")?.active !== undefined ||
    (type !== "RECYCLE" && type !== "TRADE") ||
    [...reward.commands, ...reward.message].some((line) => /%(pack|group)%/.test(line));
  const filters = { mobs: mobs.length > 0, world, collection: collection && !usesCollection };
  return Object.entries(filters).flatMap(([key, isSet]) => (isSet ? [key] : []));
}

/** Warns of settings that are valid but will not have the effect that they suggest. */
export function* checkIdleSettings(catalog: Catalog): Generator<Finding> {
  yield* checkBridge(catalog);
  const colored = checkPlainName(catalog.settings.web.name);
  if (colored) yield at(["config", "web", "name"], colored);
  for (const objective of catalog.objectives.values()) {
    const { id, type } = objective;
    for (const key of idleFilters(catalog, objective)) {
      yield at(["objectives", id, key], warning("ignored_key.filter", { key, type }));
    }
  }
  for (const { id, sale, price, money_price } of catalog.boosters.values()) {
    if (!sale || price > 0 || money_price > 0) continue;
    const prices = ["price", "money_price"].map((key): Place => ["boosters", id, key]);
    yield at(["boosters", id, "sale"], warning("ignored_key.sale", { id }), prices);
  }
}
