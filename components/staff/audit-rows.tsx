import { StackText } from "@/components/cards/stack-chip";
import { staffPath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { AuditRow } from "@/lib/admin/moderation/audit-log";
import { RIGHTS } from "@/lib/platform/base/actor";

/** The role and the rights that an invitation gives. `rights` is a list with commas. */
async function Access({ role, rights }: { role: string; rights: string }) {
  const { t } = await pageContext();
  const given = RIGHTS.filter((right) => rights.split(",").includes(right));
  const words = [
    t(role === "admin" ? "role.admin" : "role.staff"),
    ...given.map((right) => t(`team.rights.${right}`)),
  ];
  return <span className="text-muted">{words.join(" · ")}</span>;
}

export async function AuditRows({ rows }: { rows: readonly AuditRow[] }) {
  const { t, when, view } = await pageContext();
  return (
    <ul className="rows">
      {rows.length === 0 && <li className="text-muted">{t("staff.noAudit")}</li>}
      {rows.map(({ id, at, by, action, player, subject, detail, gifts, reason, operationId }) => (
        <li key={id} className="gap-y-1!">
          <time dateTime={at.toISOString()} className="text-xs text-muted sm:w-40">
            {when(at)}
          </time>
          <span className="grid min-w-0 flex-1 basis-60">
            <span className="flex flex-wrap items-center gap-x-1.5">
              <span className="font-bold">{by ?? t("staff.operator")}</span>
              {t(`staff.actions.${action}`, { ...detail })}
              {player && <PlayerLink player={withoutTitle(player)} href={staffPath(player)} />}
              {subject && <span className="font-bold wrap-anywhere">{subject}</span>}
            </span>
            {gifts.length > 0 && (
              <span className="flex flex-wrap items-center gap-x-4 wrap-anywhere">
                {gifts.map(({ asset, amount }) => (
                  <StackText key={asset} item={view(asset)} amount={amount} />
                ))}
              </span>
            )}
            {detail?.role && <Access role={String(detail.role)} rights={String(detail.rights)} />}
            {reason && <q className="wrap-anywhere text-muted">{reason}</q>}
          </span>
          {operationId && (
            <Link href={`/staff/trades/${operationId}`} className="link py-1">
              {t("binder.number", { number: String(operationId) })}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
