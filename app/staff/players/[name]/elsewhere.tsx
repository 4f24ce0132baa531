import type { ReactNode } from "react";
import { LoggedStack } from "@/components/log/flow";
import { auctionPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import type { Belongings } from "@/lib/admin/moderation/belongings";
import { inCatalogOrder } from "@/lib/content/catalog/catalog";

const LINES_SHOWN = 8;
const LINES_SENT = 100;

async function Place({ title, lead, lines }: { title: string; lead: string; lines: ReactNode[] }) {
  if (lines.length === 0) return null;
  const { t } = await pageContext();
  const list = (part: ReactNode[]) => (
    <ul className="grid gap-1.5">
      {part.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
  const more = (count: number) => t("log.more", { count });
  return (
    <Section title={title} lead={lead}>
      <div className="panel grid gap-1.5 p-3 text-sm">
        {list(lines.slice(0, LINES_SHOWN))}
        {lines.length > LINES_SHOWN && (
          <details>
            <summary className="cursor-pointer py-1 text-muted">
              {more(lines.length - LINES_SHOWN)}
            </summary>
            {list(lines.slice(LINES_SHOWN, LINES_SENT))}
            {lines.length > LINES_SENT && (
              <p className="mt-1.5 text-muted">{more(lines.length - LINES_SENT)}</p>
            )}
          </details>
        )}
      </div>
    </Section>
  );
}

/** What a player owns outside their vault: in escrow, with the reason why, and in the game. */
export async function Elsewhere({ belongings: { holds, game } }: { belongings: Belongings }) {
  const { t, catalog } = await pageContext();
  const holdLine = ({ kind, id, asset, amount }: Belongings["holds"][number]) =>
    amount === null ? (
      <>
        <Link href={auctionPath(Number(id))} className="link">
          {t("staff.reversal.holds.bid", { id })}
        </Link>
        <span className="block text-xs text-muted">{t("staff.bidFunds")}</span>
      </>
    ) : (
      <>
        {t(`staff.reversal.holds.${kind}`, { id })} <LoggedStack asset={asset} amount={amount} />
      </>
    );
  return (
    <>
      <Place
        title={t("staff.whereabouts.escrow")}
        lead={t("staff.escrowHint")}
        lines={holds.map(holdLine)}
      />
      <Place
        title={t("staff.whereabouts.game")}
        lead={t("staff.gameHint")}
        lines={inCatalogOrder(catalog, game).map(([asset, amount]) => (
          <LoggedStack key={asset} asset={asset} amount={amount} />
        ))}
      />
    </>
  );
}
