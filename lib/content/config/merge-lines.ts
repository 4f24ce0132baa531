import { groupBy } from "@/lib/platform/base/lists";
import type { Hunk } from "./line-hunks";

export interface Clash {
  base: string;
  mine: string;
  theirs: string;
}

/** A merged file: text that both sides agree on, and places where they do not. */
export type Merged = (string | Clash)[];

export const isClash = (piece: string | Clash): piece is Clash => typeof piece !== "string";

function applied(base: string[], start: number, end: number, hunks: Hunk[]): string {
  const pieces = hunks.flatMap((hunk, index) => [
    ...base.slice(hunks[index - 1]?.end ?? start, hunk.start),
    ...hunk.lines,
  ]);
  return [...pieces, ...base.slice(hunks.at(-1)?.end ?? start, end)].join("");
}

/**
 * Whether two hunks must be treated as one region. Replacements of neighbouring lines can merge
 * separately. An insertion or a deletion at the edge of the other hunk cannot.
 */
function touches(last: Hunk, next: Hunk): boolean {
  const replaces = ({ start, end, lines }: Hunk) => end > start && lines.length > 0;
  const areApart = replaces(last) && replaces(next) && !next.extendsAbove;
  return next.start < last.end || (next.start === last.end && !areApart);
}

/** Lines of the base that one side or both changed, and what each side has there. */
interface Region extends Clash {
  start: number;
  end: number;
  hunks: Hunk[];
}

function regionsOf(base: string[], ours: Hunk[], theirs: Hunk[]): Region[] {
  const groups: Hunk[][] = [];
  for (const hunk of [...ours, ...theirs].sort((a, b) => a.start - b.start || a.end - b.end)) {
    const group = groups.at(-1);
    if (group?.some((earlier) => touches(earlier, hunk))) group.push(hunk);
    else groups.push([hunk]);
  }
  return groups.map((hunks) => {
    const start = Math.min(...hunks.map((hunk) => hunk.start));
    const end = Math.max(...hunks.map((hunk) => hunk.end));
    const by = (side: Hunk[]) =>
      applied(
        base,
        start,
        end,
        hunks.filter((hunk) => side.includes(hunk)),
      );
    return { start, end, hunks, base: by([]), mine: by(ours), theirs: by(theirs) };
  });
}

/** Groups the regions that are about the same key, such as the two ends of a move. */
function relatedRegions(regions: Region[]): Region[][] {
  const deleted = new Set(regions.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.deleted)));
  const keysOf = ({ hunks }: Region) =>
    hunks.flatMap(({ keys, owners }) => [...keys, ...owners.filter((owner) => deleted.has(owner))]);
  const unvisited = groupBy(
    regions.flatMap((region) => keysOf(region).map((key) => ({ key, region }))),
    ({ key }) => key,
  );
  const left = new Set(regions);
  return regions.flatMap((first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    // The loop also visits the regions that it adds.
    for (const member of group) {
      for (const key of keysOf(member)) {
        for (const { region } of unvisited.get(key) ?? [])
          if (left.delete(region)) group.push(region);
        unvisited.delete(key);
      }
    }
    return [group];
  });
}

/**
 * Whether a group of related regions is a conflict. The whole group must be taken from one side, or
 * a deleted entry could come back and a moved one appear twice.
 */
const isContested = (related: Region[]): boolean =>
  related.some(({ mine, base }) => mine !== base) &&
  related.some(({ theirs, base }) => theirs !== base) &&
  related.some(({ mine, theirs }) => mine !== theirs);

export function mergeLines(base: string[], ours: Hunk[], theirs: Hunk[]): Merged {
  const regions = regionsOf(base, ours, theirs);
  const ranks = new Map(regions.map((region, rank) => [region, rank]));
  /** For each region in conflict, the index of the last region that must be resolved with it. */
  const reaches = new Map<Region, number>();
  for (const related of relatedRegions(regions).filter(isContested)) {
    const last = Math.max(...related.map((region) => ranks.get(region) ?? 0));
    for (const region of related) reaches.set(region, last);
  }

  const merged: Merged = [];
  let [at, clashEnd] = [0, -1];
  for (const [rank, region] of regions.entries()) {
    const between = base.slice(at, region.start).join("");
    const agreed = region.mine === region.base ? region.theirs : region.mine;
    const { mine, theirs } = reaches.has(region) ? region : { mine: agreed, theirs: agreed };
    const open = merged.at(-1) ?? "";
    if (rank <= clashEnd && isClash(open)) {
      // Text that merged cleanly between two regions of one conflict goes into both its sides.
      open.base += between + region.base;
      open.mine += between + mine;
      open.theirs += between + theirs;
    } else merged.push(between, reaches.has(region) ? { base: region.base, mine, theirs } : agreed);
    clashEnd = Math.max(clashEnd, reaches.get(region) ?? -1);
    at = region.end;
  }
  return [...merged, base.slice(at).join("")];
}
