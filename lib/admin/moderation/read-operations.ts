import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import { actorName } from "@/lib/core/auth/actor-names";
import { flowsOf } from "@/lib/core/ledger/flows";
import type { Entry, Operation } from "@/lib/core/ledger/rules";
import { playerColumns, type Player } from "@/lib/core/players/queries";
import { isAsset, type Stack } from "@/lib/platform/base/asset";
import { groupBy } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { epochMs, onlyRow } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";

type Detail = NonNullable<Operation["detail"]>;

interface Head {
  id: number;
  kind: OperationKind;
  actor: string;
  actorName: string | null;
  player: string;
  counterparty: string | null;
  detail: Detail;
  atMs: number;
  reason: string | null;
  reversedBy: number | null;
  /** It locked or returned the funds of a bid, and that auction is still open. */
  isSecret: boolean;
  /** The operation that a reversal undid. */
  undone: { id: number; kind: OperationKind; atMs: number } | null;
}

const jsonRows = (query: SQL) => sql`to_json(array(select found from (${query}) as found))`;

const playerFields = sql.join(
  Object.entries(playerColumns).map(([name, column]) => sql`${column} as ${sql.identifier(name)}`),
  sql`, `,
);

/** Three lists in one row, because JSON is parsed much faster than hundreds of rows. */
const readByIds = statement({
  takes: { ids: param.json },
  gives: z.object({
    heads: z.custom<Head[]>(),
    lines: z.custom<(Entry & { operationId: number })[]>(),
    players: z.custom<Player[]>(),
  }),
  sql: ({ ids }) => {
    const wanted = sql`any(array(select jsonb_array_elements_text(${ids})::bigint))`;
    const heads = sql`
      select id, kind, actor, ${actorName(sql`head.actor`)} as "actorName", player, counterparty,
        detail, ${epochMs(sql`created_at`)} as "atMs",
        case when kind in ('grant', 'removal', 'reversal') then coalesce(detail->>'reason',
          (select nullif(reason, '') from audit_log where operation_id = head.id limit 1))
        end as reason,
        (select reversal_id from reversals where operation_id = head.id) as "reversedBy",
        (select true from auctions where id = (head.detail->>'bidOn')::bigint and state = 'open')
          is not null as "isSecret",
        (select json_build_object('id', id, 'kind', kind, 'atMs', ${epochMs(sql`created_at`)})
          from ledger_operations where id = (head.detail->>'reverses')::bigint) as undone
      from head`;
    const lines = sql`
      select operation_id as "operationId", place, player, assets.name as asset, amount
      from ledger_entries join assets on assets.id = asset_id
      where operation_id = ${wanted} order by operation_id, line`;
    const players = sql`
      select ${playerFields} from players
      where uuid = any(array(select unnest(array[player, counterparty]) from head))`;
    return sql`
      with head as (select * from ledger_operations where id = ${wanted})
      select ${jsonRows(heads)} as heads, ${jsonRows(lines)} as lines,
        ${jsonRows(players)} as players`;
  },
});

function heldIn({ asset, held }: Detail): Stack | null {
  return typeof asset === "string" && isAsset(asset) && held
    ? { asset, amount: Number(held) }
    : null;
}

/**
 * The operations with these ids, in the same order, each with its entries and its players. Until an
 * auction ends, the operations of its bids are sealed: they have no entries, except for a `reader`
 * who is the bidder. A `reader` is a player, so they get none of the reasons, which are for staff.
 */
export async function readOperations(db: Db, ids: readonly number[], reader?: string) {
  if (ids.length === 0) return [];
  const { heads, lines, players } = onlyRow(await readByIds(db, { ids }));
  const headOf = new Map(heads.map((head) => [head.id, head]));
  const playerOf = new Map(players.map((player) => [player.uuid, player]));
  const linesOf = groupBy(lines, (line) => line.operationId);

  function complete(head: Head) {
    const { id, kind, actor, actorName, reversedBy, undone } = head;
    // A grant keeps its reason in its detail, where a `reader` must not find it either.
    const detail = { ...head.detail };
    if (reader) delete detail.reason;
    const isSealed = head.isSecret && head.player !== reader;
    const entries: Entry[] = isSealed ? [] : (linesOf.get(id) ?? []);
    // Only a trade can pay tax in both currencies.
    const taxes: Stack[] = entries
      .filter((line) => line.place === "tax" && line.amount > 0)
      .map(({ asset, amount }) => ({ asset, amount }));
    const parties = [head.player, head.counterparty]
      .flatMap((uuid) => playerOf.get(uuid ?? "") ?? [])
      .map((player) => ({ player, ...flowsOf(player.uuid, entries) }));
    return {
      id,
      kind,
      actor,
      actorName,
      detail,
      reason: reader ? null : head.reason,
      reversedBy,
      reverses: undone && { id: undone.id, kind: undone.kind, at: new Date(undone.atMs) },
      at: new Date(head.atMs),
      held: heldIn(detail),
      auction: Number(detail.auction ?? detail.bidOn) || null,
      isSealed,
      entries,
      parties,
      tax: taxes[0] ?? null,
      taxes,
    };
  }
  return ids.flatMap((id) => headOf.get(id) ?? []).map(complete);
}
