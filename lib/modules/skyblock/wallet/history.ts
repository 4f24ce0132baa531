import { sum } from "@/module-kit/shared";
import { readOwnLog, type Catalog, type Db } from "@/module-kit/site";
import { CREDITS } from "../rewards/names";
import type { Purse } from "./names";

const PAGE_SIZE = 12;

/** A page of what happened to a player's coins or credits, newest first. It is for their own eyes. */
export async function readHistory(
  db: Db,
  catalog: Catalog,
  player: string,
  { purse, after }: { purse: Purse; after?: number | undefined },
) {
  const asset = purse === "coins" ? "money" : CREDITS;
  const query = { kind: "all", item: asset, after } as const;
  const { rows, next } = await readOwnLog(db, catalog, player, query, PAGE_SIZE);
  const lines = rows.map(({ id, kind, at, entries, parties, reversedBy }) => {
    const own = entries.filter((entry) => entry.player === player && entry.asset === asset);
    const changeIn = (place: string) =>
      sum(own.flatMap((entry) => (entry.place === place ? entry.amount : [])));
    const { got = [], gave = [] } = parties.find((party) => party.player.uuid === player) ?? {};
    return {
      ...{ id, kind, at, isReversed: reversedBy !== null },
      /** Over the whole history, these add up to the wallet. */
      change: changeIn("vault"),
      /** What was paid from funds that an earlier line had set aside. */
      spentAside: Math.max(0, -changeIn("escrow") - changeIn("vault")),
      other: parties.find((party) => party.player.uuid !== player)?.player,
      /** What changed hands with the sum. */
      stacks: [...got, ...gave].filter((stack) => stack.asset !== asset),
    };
  });
  return { lines, next };
}

export type HistoryLine = Awaited<ReturnType<typeof readHistory>>["lines"][number];
