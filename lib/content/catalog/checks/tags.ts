import type { Catalog } from "../catalog";
import { at, error, warning, type Finding, type Place } from "../finding";
import type { GameSettings } from "../schema/settings";
import { customTagOf, MAX_TAG_MEMBERS, tagId, type ConfigScope } from "../tags";
import { checkId } from "./ids";

/** Reports each cycle once, at the value that closes it. */
function* checkCycles(settings: GameSettings, scope: ConfigScope): Generator<Finding> {
  const names = new Map(Object.keys(settings.tags).map((name) => [tagId(settings, name), name]));
  const visited = new Set<string>();
  function* visit(id: string, above: readonly string[]): Generator<Finding> {
    if (visited.has(id)) return;
    visited.add(id);
    const trail = [...above, id];
    const { type, values = [] } = scope.tags.get(id) ?? {};
    for (const [index, value] of values.entries()) {
      const nested = customTagOf(value, scope);
      if (nested === undefined || scope.tags.get(nested)?.type !== type) continue;
      if (!trail.includes(nested)) {
        yield* visit(nested, trail);
        continue;
      }
      const cycle = [...trail.slice(trail.indexOf(nested)), nested].map((tag) => names.get(tag));
      const place: Place = ["config", "tags", names.get(id) ?? id, "values", index];
      yield at(place, warning("tag_cycle", { cycle: `#${cycle.join(" → #")}` }));
    }
  }
  for (const id of names.keys()) yield* visit(id, []);
}

export function* checkTags({ settings, tags }: Catalog, scope: ConfigScope): Generator<Finding> {
  const seen = new Set<string>();
  for (const [name, { type, values }] of Object.entries(settings.tags)) {
    const place: Place = ["config", "tags", name];
    const id = tagId(settings, name);
    if (seen.has(id)) yield at(place, warning("duplicate_key", { key: name.toLowerCase() }));
    seen.add(id);
    if (values.length === 0) yield at(place, warning("empty_tag", { name }), [place]);
    if ((tags.get(id)?.members.length ?? 0) > MAX_TAG_MEMBERS) {
      yield at(place, error("tag_too_large", { name, most: MAX_TAG_MEMBERS }));
    }
    const isOpen = scope.namespace !== undefined || type === "FURNITURE";
    for (const [index, value] of values.entries()) {
      const field = { type, matches: true, isOpen };
      for (const found of checkId(value, field, scope, [...place, "values", index])) {
        // The ItemsAdderAdditions plugin skips a nested tag that it cannot use and still loads the
        // outer one. So only a malformed id is an error here.
        const severity = found.key.startsWith("invalid_item_id") ? "error" : "warning";
        yield { ...found, severity, needs: [...found.needs, [...place, "type"]] };
      }
    }
  }
  yield* checkCycles(settings, scope);
}
