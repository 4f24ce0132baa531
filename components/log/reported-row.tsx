import { ScrollText } from "lucide-react";
import { StackText } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import { QueryLink } from "@/components/ui/query-link";
import type { ReportedTrade } from "@/lib/admin/moderation/reported-trades";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";

/**
 * One item of a trade that a server reported. It is shown by name if the catalog has it, and as the
 * server wrote it otherwise.
 */
async function Piece({ text }: { text: string }) {
  const { catalog, view } = await pageContext();
  const [, amount, id] = /^(\d{1,9})x (\S+)$/.exec(text) ?? [];
  const asset = ([`card:${id}`, `pack:${id}`, `booster:${id}`] as const).find(
    (one) => id && (findCard(catalog, one) ?? findOpenable(catalog, one)),
  );
  if (asset) return <StackText item={view(asset)} amount={Number(amount)} />;
  return <span className="min-w-0 wrap-anywhere">{text}</span>;
}

export async function ReportedRow({ trade }: { trade: ReportedTrade }) {
  const { t, when } = await pageContext();
  const sides = [
    [trade.player, trade.gave],
    [trade.other, trade.got],
  ] as const;
  return (
    <li className="gap-y-1!">
      <span className="flex items-baseline justify-between max-sm:w-full sm:grid sm:w-40">
        <span className="font-bold">{t("reported.kind")}</span>
        <time dateTime={trade.at.toISOString()} className="text-xs text-muted">
          {when(trade.at)}
        </time>
      </span>
      <span className="grid min-w-0 flex-1 basis-60">
        {sides.map(([name, items], side) => (
          <span key={side} className="flex min-w-0 flex-wrap items-center gap-x-2">
            <QueryLink
              set={{ player: name, after: null }}
              className="inline-flex min-h-6 items-center font-bold wrap-anywhere hover:text-gold"
            >
              {name}
            </QueryLink>
            <span className="text-muted">{t(items ? "log.gave" : "reported.nothing")}</span>
            {items.split(/, ?/).map((text, index) => text && <Piece key={index} text={text} />)}
          </span>
        ))}
      </span>
      <span className="badge max-w-full whitespace-normal text-muted">
        <ScrollText size={13} className="shrink-0" /> {t("reported.by", { server: trade.server })}
      </span>
    </li>
  );
}
