import { notFound } from "next/navigation";
import { Flow } from "@/components/log/flow";
import { playerView } from "@/components/players/player-link";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { isOver, statusOf } from "@/components/trades/status";
import { TradeRoom } from "@/components/trades/trade-room";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { idField } from "@/lib/contracts/protocol/fields";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { shownName } from "@/lib/core/players/names";
import { tradesOf, type TradeView } from "@/lib/features/trades/queries";
import { loadTradeRule, shortIn } from "@/lib/features/trades/store";
import { loadShelf } from "./load-shelf";

export const generateMetadata = titled("trades.title");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function TradePage({ params, searchParams }: Props) {
  const { uuid } = await playerOrSignIn();
  const { db, now, t, catalog, view, when } = await pageContext();
  const [trade] = await tradesOf(db, uuid, idField.safeParse((await params).id).data ?? notFound());
  if (!trade) notFound();
  const [mine, theirs] = await Promise.all([
    belongingsOf(uuid),
    belongingsOf(trade.theirs.player.uuid),
  ]);
  const isTradable = await loadTradeRule(db, catalog);
  const status = statusOf(trade);
  const canGive = !isOver(status) && status !== "incoming";
  const canAsk = status === "outgoing";
  const shelf = canGive ? await loadShelf(trade, { canAsk, isTradable }, searchParams) : null;
  const side = (
    { player, confirmed, items, changes }: TradeView["mine"],
    { vault }: typeof mine,
  ) => ({
    player: playerView(player),
    confirmed: confirmed && status !== "reversed",
    items,
    short: isOver(status) ? [] : shortIn(isTradable, vault, items),
    changes,
    views: [...items, ...changes].map(({ asset }) => view(asset)),
  });

  const { id, revision, swapAt, swapFailed, changedAt, reversal } = trade;
  const hasChanges = trade.mine.changes.length + trade.theirs.changes.length > 0;
  const sides = {
    give: { ...side(trade.mine, mine), isEditable: canGive },
    ask: { ...side(trade.theirs, theirs), isEditable: canAsk },
  };
  return (
    <Messages only={["trades"]}>
      <PageHeader title={t("trades.with", { name: shownName(trade.theirs.player) })} />
      {reversal && (
        <div className="panel grid gap-1 border-l-4 border-l-bad px-4 py-3 text-sm">
          <p className="text-base font-bold">
            {t("trades.reversedOn", { date: when(reversal.at) })}
          </p>
          <Flow label={t("inbox.returned")} stacks={reversal.got} limit={Infinity} />
          <Flow label={t("inbox.takenBack")} stacks={reversal.gave} limit={Infinity} />
        </div>
      )}
      <TradeRoom
        room={{
          id,
          revision,
          status,
          swapFailed,
          swapInMs: swapAt && swapAt.getTime() - now.getTime(),
          lastChange: hasChanges && changedAt ? changedAt.getTime() : null,
          sides,
          shelf,
        }}
      />
    </Messages>
  );
}
