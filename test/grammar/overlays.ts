import { overlaysOf } from "../../simulator/data-packs/formats";

function overlaysFor(files, release) {
  try {
    return overlaysOf(files["pack.mcmeta"], release);
  } catch {
    // The simulator refuses this `pack.mcmeta`, and Spyglass will give its own opinion of it.
    return [];
  }
}

/**
 * A data pack as one version reads it: the overlays for that version are laid over its files, and
 * the other overlays are left out.
 */
export function applyOverlays(files, release) {
  const entries = ["", ...overlaysFor(files, release).map((name) => `${name}/`)].flatMap((root) =>
    Object.entries(files)
      .filter(([name]) => name.startsWith(`${root}data/`))
      .map(([name, text]) => [name.slice(root.length), text]),
  );
  return { "pack.mcmeta": files["pack.mcmeta"], ...Object.fromEntries(entries) };
}
