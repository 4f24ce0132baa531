import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { CursorPager } from "@/components/ui/pager";
import type { GrantState } from "@/lib/contracts/protocol/console-grants";
import { listConsoleGrants } from "@/lib/link/game-commands/console-grants";

const COLOURS: Record<GrantState, string> = {
  granted: "text-good",
  unknown_player: "text-gold",
  mirror_mode: "text-gold",
  unknown_asset: "text-bad",
  malformed: "text-bad",
};

export async function GrantLog({ after, unpaid }: { after: number | undefined; unpaid: boolean }) {
  const { db, t, when } = await pageContext();
  const { rows, next } = await listConsoleGrants(db, { after, unpaid });
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-3">
        <h3 className="font-sans font-extrabold">{t("commands.grants.latest")}</h3>
        {(unpaid || rows.length > 0) && (
          <Link href={`/admin/commands${unpaid ? "" : "?unpaid=1"}`} className="link text-sm">
            {t(unpaid ? "commands.grants.all" : "commands.grants.unpaid")}
          </Link>
        )}
      </div>
      <ul className="rows">
        {rows.length === 0 && (
          <li className="text-muted">
            {t(unpaid ? "commands.grants.noneUnpaid" : "commands.grants.none")}
          </li>
        )}
        {rows.map(({ id, line, state, at, server }) => (
          <li key={id}>
            <span className="text-xs text-muted max-sm:w-full sm:w-56">
              <time dateTime={at.toISOString()}>{when(at)}</time> · {server}
            </span>
            <code className="min-w-0 flex-1 basis-48 text-xs wrap-anywhere">{line}</code>
            <span className={`badge ${COLOURS[state]}`}>
              {t(`commands.grants.states.${state}`)}
            </span>
          </li>
        ))}
      </ul>
      <CursorPager next={next} />
    </>
  );
}
