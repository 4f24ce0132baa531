/** Each data pack format, by the first version that has it. The reports do not give them. */
const FORMATS = {
  ...{ "1.20.5": 41, "1.21": 48, "1.21.2": 57, "1.21.4": 61, "1.21.5": 71, "1.21.6": 80 },
  ...{ "1.21.7": 81, "1.21.9": 88, "1.21.11": 94, "26.1": 101, "26.2": 107, "26.3": 121 },
};

const formatOf = (version) =>
  Object.entries(FORMATS).findLast(
    ([first]) => first.localeCompare(version, "en", { numeric: true }) <= 0,
  )[1];

/** Since 1.21.9 a bound may be `[major, minor]`. Before, a range had three possible forms. */
function covers({ min_format, max_format, formats }, format) {
  const bounds = formats
    ? [formats.min_inclusive ?? formats, formats.max_inclusive ?? formats].flat()
    : [min_format, max_format].map((bound) => [bound].flat()[0]);
  return format >= Math.min(...bounds) && format <= Math.max(...bounds);
}

function overlaysOf(files) {
  try {
    return [...JSON.parse(files["pack.mcmeta"]).overlays.entries];
  } catch {
    // There are none, or else `pack.mcmeta` is malformed, which its own check will say.
    return [];
  }
}

/**
 * A data pack as one version reads it: the overlays for that version are laid over its files, and
 * the other overlays are left out.
 */
export function applyOverlays(files, version) {
  const overlays = overlaysOf(files);
  const entries = Object.entries(files);
  const isIn = (overlay, name) => name.startsWith(`${overlay.directory}/`);
  const base = entries.filter(([name]) => !overlays.some((overlay) => isIn(overlay, name)));
  const laid = overlays
    .filter((overlay) => covers(overlay, formatOf(version)))
    .flatMap((overlay) =>
      entries
        .filter(([name]) => isIn(overlay, name))
        .map(([name, text]) => [name.slice(overlay.directory.length + 1), text]),
    );
  return Object.fromEntries([...base, ...laid]);
}
