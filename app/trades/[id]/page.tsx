import { notFound } from "next/navigation";
import { Flow } from "@/components/log/flow";
import { playerView } from "@/components/players/player-link";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { isOver, statusOf } from "@/components/trades/status";
import { TradeRoom } from "@/components/trades/trade-room";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { inCatalogOrder } from "@/lib/content/catalog/catalog";
import { idField } from "@/lib/contracts/protocol/fields";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { isOpenToOthers } from "@/lib/core/players/visibility";
import { tradesOf, type TradeView } from "@/lib/features/trades/queries";
import { loadTradeRule, shortIn } from "@/lib/features/trades/store";
import { moduleKindOf, splitCard } from "@/lib/platform/base/asset";

export const generateMetadata = titled("trades.title");

export default async function TradePage({ params }: { params: Promise<{ id: string }> }) {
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
  const isPrivate = !isOpenToOthers(trade.theirs.player);

  // Lists what `from` could give. Cards that `to` lacks get the badge and come first.
  const shelf = (from: typeof mine, to: typeof mine, badge: string | undefined) =>
    inCatalogOrder(catalog, from.vault)
      .filter(
        ([asset]) =>
          isTradable(asset) && (moduleKindOf(asset) ?? mayKnowOf(catalog, mine.holdings, asset)),
      )
      .map(([asset, held]) => ({
        item: view(asset),
        held,
        badge: splitCard(asset) && !to.holdings.has(asset) ? badge : undefined,
      }))
      .sort((a, b) => Number(!a.badge) - Number(!b.badge));
  const canGive = !isOver(status) && status !== "incoming";
  const canAsk = status === "outgoing";
  const giveable = canGive ? shelf(mine, theirs, isPrivate ? undefined : t("trades.lacked")) : null;
  const askable =
    canAsk && !isPrivate
      ? shelf(theirs, mine, t("trades.new")).filter(({ item }) => splitCard(item.asset))
      : null;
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
    give: { ...side(trade.mine, mine), isEditable: canGive, pickable: giveable },
    ask: { ...side(trade.theirs, theirs), isEditable: canAsk, pickable: askable },
  };
  return (
    <Messages only={["trades"]}>
      <PageHeader
        title={t("trades.with", { name: shownName(trade.theirs.player) })}
        lead={!isOver(status) && t("trades.rule")}
      />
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
        }}
      />
    </Messages>
  );
}
