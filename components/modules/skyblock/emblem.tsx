import type { Faction } from "@/lib/modules/skyblock/world/factions";

/** A flame, waves, a fir and a sun, so that colour is never the only way to tell factions apart. */
const SIGNS: Record<Faction, string> = {
  scarlet: `
    .....#....
    ....##....
    ...###....
    ...####.#.
    .#.######.
    .########.
    .####.###.
    .###..###.
    ..##..##..
    ...#..#...`,
  azure: `
    ..........
    .###...##.
    ##.##.####
    ....###...
    ..........
    .###...##.
    ##.##.####
    ....###...`,
  emerald: `
    ....##....
    ...####...
    ..######..
    ...####...
    ..######..
    .########.
    ..######..
    ##########
    ....##....
    ....##....`,
  amber: `
    ....##....
    .#..##..#.
    ..........
    ...####...
    ##.####.##
    ##.####.##
    ...####...
    ..........
    .#..##..#.
    ....##....`,
};

/** One rectangle for each run of `#` in the drawing. */
const outlineOf = (drawing: string): string =>
  drawing
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => {
        return `M${index + 3} ${y + 2}h${length}v1h-${length}`;
      }),
    )
    .join("");

/** A shield of 16 pixels a side, which is sharpest at a multiple of that size. */
export function Emblem({ faction, size = 16 }: { faction: Faction; size?: number }) {
  return (
    <svg
      aria-hidden
      data-faction={faction}
      viewBox="0 0 16 16"
      width={size}
      height={size}
      className="sky-emblem"
    >
      <path d="M1 0h14v1h1v10h-1v2h-2v1h-2v1h-2v1H7v-1H5v-1H3v-1H1v-2H0V1h1" />
      <path d="M1 1h14v10h-1v1h-1v1h-2v1H9v1H7v-1H5v-1H3v-1H2v-1H1" />
      <path d="M8 1h7v10h-1v1h-1v1h-2v1H9v1H8" />
      <path d={outlineOf(SIGNS[faction])} />
    </svg>
  );
}
