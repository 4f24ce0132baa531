import { TriangleAlert } from "lucide-react";
import { StackText } from "@/components/cards/stack-chip";
import { profilePath, staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { StaffLogRow } from "@/lib/admin/moderation/staff-log";
import { oddPriceRatio } from "@/lib/admin/moderation/suspicion-rules";
import { mediansFor } from "@/lib/admin/moderation/suspicions";
import { prizeIn } from "@/lib/platform/base/prize";
import { Flow } from "./flow";
import { prizeWords } from "./prize-words";
import { ReportedRow } from "./reported-row";

const FLOWS = ["gave", "got", "setAside", "released"] as const;

/** For staff, each row links to its detail and carries its flags. */
export async function OperationList({
  rows,
  forStaff,
}: {
  rows: readonly StaffLogRow[];
  forStaff?: boolean;
}) {
  const { db, now, t, when, view } = await pageContext();
  const operations = rows.filter((row) => row.kind !== "reported");
  const medianOf = forStaff ? await mediansFor(db, now, operations) : () => undefined;
  const prizes = await Promise.all(
    rows.map((row) => prizeWords(row.kind === "reward" ? prizeIn(row.detail) : null)),
  );
  return (
    <ul className="rows">
      {rows.length === 0 && <li className="justify-center py-10! text-muted">{t("log.empty")}</li>}
      {rows.map((operation, index) => {
        if (operation.kind === "reported")
          return <ReportedRow key={operation.reportId} trade={operation} />;
        const { id, kind, at, parties, reversedBy, reverses, held } = operation;
        const ratio = oddPriceRatio(operation, medianOf);
        const prize = prizes[index];
        const name = prize?.kind ?? t(`log.kinds.${kind}`);
        return (
          <li key={id} className="gap-y-1!">
            <span className="flex items-baseline justify-between max-sm:w-full sm:grid sm:w-40">
              {forStaff ? (
                <Link href={`/staff/trades/${id}`} className="link font-bold">
                  {t("staff.operation", { kind: name, id: String(id) })}
                </Link>
              ) : (
                <span className="font-bold">{name}</span>
              )}
              <time dateTime={at.toISOString()} className="text-xs text-muted">
                {when(at)}
              </time>
            </span>
            <span className="grid min-w-0 flex-1 basis-60">
              {parties.map(({ player, ...flows }) => (
                <span key={player.uuid} className="flex flex-wrap items-center gap-x-2">
                  <PlayerLink player={player} href={(forStaff ? staffPath : profilePath)(player)} />
                  {FLOWS.map((flow) => (
                    <Flow key={flow} label={t(`log.${flow}`)} stacks={flows[flow]} />
                  ))}
                </span>
              ))}
              {prize && (
                <span className="text-xs wrap-anywhere text-muted">
                  {prize.page ? (
                    <Link href={prize.page} className="link">
                      {prize.rank}
                    </Link>
                  ) : (
                    prize.rank
                  )}
                </span>
              )}
              {reverses && (
                <span className="text-xs text-muted">
                  {t("log.undoes", {
                    kind: t(`log.kinds.${reverses.kind}`),
                    date: when(reverses.at),
                  })}
                </span>
              )}
            </span>
            {ratio !== null && (
              <span className="badge text-gold">
                <TriangleAlert size={13} /> {t("log.oddPrice", { ratio })}
              </span>
            )}
            {held && (
              <span className="badge text-gold">
                {t("log.held")} <StackText item={view(held.asset)} amount={held.amount} />
              </span>
            )}
            {reversedBy && <span className="badge text-bad">{t("log.reversed")}</span>}
          </li>
        );
      })}
    </ul>
  );
}
