import { notFound } from "next/navigation";
import { Flow } from "@/components/log/flow";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { TradeRoom } from "@/components/trades/trade-room";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { idField } from "@/lib/contracts/protocol/fields";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { shownName } from "@/lib/core/players/names";
import { tradesOf } from "@/lib/features/trades/queries";
import { loadRoom } from "./load-room";

export const generateMetadata = titled("trades.title");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function TradePage({ params, searchParams }: Props) {
  const { uuid } = await playerOrSignIn();
  const { db, t, when } = await pageContext();
  const [trade] = await tradesOf(db, uuid, idField.safeParse((await params).id).data ?? notFound());
  if (!trade) notFound();
  const { reversal } = trade;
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
      <TradeRoom room={await loadRoom(trade, searchParams)} />
    </Messages>
  );
}
