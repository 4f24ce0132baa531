import type { Release } from "../release";
import { dataVersionOf } from "../release";
import type { Tag } from "../syntax/nbt";
import { compound } from "../syntax/nbt";
import { namespaced } from "../world/registries";
import type { BlockState } from "./states";
import { AIR, choicesOf, stateOf } from "./states";

/** A state is `{Name, Properties}`. From 26.3, it is `{id, properties}`, or the id of a default. */
export function stateTag({ id, properties, isDefault }: BlockState, release: Release): Tag {
  const values = new Map(Object.entries(properties));
  if (release.since("26.3")) return isDefault ? id : compound({ id, properties: values });
  return compound({ Name: id, Properties: values.size > 0 ? values : undefined });
}

/** Reads an entry of a palette. To the game, one that it cannot read is air. */
export function readState(entry: Tag | undefined, dataVersion: number, release: Release) {
  const isOld = Math.min(dataVersion, release.dataVersion) < dataVersionOf("26.3");
  const keys = isOld ? ["Name", "Properties"] : ["id", "properties"];
  const bare = isOld ? [] : [entry];
  const [name, written] = entry instanceof Map ? keys.map((key) => entry.get(key)) : bare;
  const id = typeof name === "string" ? namespaced(name) : "";
  const properties = [...(written instanceof Map ? written : [])].filter(
    (property): property is [string, string] => typeof property[1] === "string",
  );
  return choicesOf(id, release) ? stateOf(id, Object.fromEntries(properties)) : AIR;
}
