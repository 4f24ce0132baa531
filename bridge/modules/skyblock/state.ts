import { isDeepStrictEqual } from "node:util";
import type {
  SkyBridge,
  SkyIsland,
  SkyPlayer,
  SkyRules,
  SkyState,
  Trip,
} from "@/lib/modules/skyblock/protocol";

/**
 * What the site wants the world to be. It is never changed in place: each answer of the site makes
 * a new one, in which whatever did not change is the same object as before.
 */
export interface Wanted {
  readonly revision: string;
  readonly rules: SkyRules;
  readonly islands: ReadonlyMap<number, SkyIsland>;
  readonly bridges: ReadonlyMap<number, SkyBridge>;
  /** By UUID. */
  readonly players: ReadonlyMap<string, SkyPlayer>;
  readonly trips: readonly Trip[];
}

function merge<Key, Row>(
  before: ReadonlyMap<Key, Row> | undefined,
  changed: [Key, Row][],
  gone: Key[] = [],
): ReadonlyMap<Key, Row> {
  if (before && changed.length + gone.length === 0) return before;
  const rows = new Map([...(before ?? []), ...changed]);
  for (const key of gone) rows.delete(key);
  return rows;
}

const byId = <Row extends { id: number }>(rows: Row[]) =>
  rows.map((row): [number, Row] => [row.id, row]);

export function withAnswer(known: Wanted | undefined, answer: SkyState): Wanted {
  const before = answer.isWhole ? undefined : known;
  const { revision, rules, gone, trips } = answer;
  return {
    revision,
    rules: known && isDeepStrictEqual(known.rules, rules) ? known.rules : rules,
    islands: merge(before?.islands, byId(answer.islands), gone.islands),
    bridges: merge(before?.bridges, byId(answer.bridges), gone.bridges),
    players: merge(
      before?.players,
      answer.players.map((player) => [player.uuid, player]),
    ),
    trips,
  };
}
