import { AssetsFileCategories, DataFileCategories } from "@spyglassmc/core";

const CATEGORIES = { data: DataFileCategories, assets: AssetsFileCategories };
const NOT_FOUND = /^Cannot find (\S+) “#?(([^:]+):.+?)”/;

/**
 * Tells Spyglass which unknown ids to report. The game's built-in ids are in the report. Those that
 * come from its own packs, such as tags, are not. Objectives and teams are made during play.
 */
export const idsToReport = ({ registries }) => [
  // The game takes any sound's id, and plays nothing if no resource pack has it.
  { if: { category: "sound_event", namespace: "minecraft" }, then: { report: "warning" } },
  { if: { category: Object.keys(registries), namespace: "minecraft" }, then: { report: "error" } },
  {
    if: { category: Object.values(CATEGORIES).flat(), excludeNamespace: "minecraft" },
    then: { report: "error" },
  },
];

/** The members that a tag marks as optional, which the game skips if it lacks them. */
function optionalIds(text) {
  try {
    const optional = JSON.parse(text).values.filter(({ required }) => required === false);
    return optional.map(({ id }) => (id.includes(":") ? id : `minecraft:${id}`));
  } catch {
    return [];
  }
}

/**
 * Spyglass sees one file at a time, so it reports each id outside `minecraft:` as unknown. This
 * tells whether a complaint stands, given the `resources` of the file's pack. A pack must hold what
 * it names in its own namespaces. Any other id may come from a mod, or from another pack.
 */
export function standsIn(resources, text, { message }) {
  const [, category, id, namespace] = NOT_FOUND.exec(message) ?? [];
  if (!id) return true;
  if (optionalIds(text).includes(id)) return false;
  if (namespace === "minecraft") return true;
  const own = resources.filter(
    (one) => one.namespace === namespace && CATEGORIES[one.pack].includes(category),
  );
  const isHeld = own.some(
    (one) => one.category === category && `${namespace}:${one.identifier}` === id,
  );
  return own.length > 0 && !isHeld;
}
