import { isMirror, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { PERIODS, type Period } from "@/lib/admin/dashboard/days";
import { ROUND_MINUTES } from "@/lib/admin/dashboard/keep-totals";
import { readReport, type Report } from "@/lib/admin/dashboard/report";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { CardPanels } from "./card-panels";
import { EconomyPanels } from "./economy-panels";
import { PlayerPanels } from "./player-panels";
import { Rankings } from "./rankings";

/** Figures older than this have missed several rounds. */
const LATE_MS = 4 * ROUND_MINUTES * MINUTE_MS;

async function Freshness({ report: { countedAtMs } }: { report: Report }) {
  const { t, format, now, when, catalog } = await pageContext();
  const timeZone = catalog.settings.timezone;
  if (now.getTime() - countedAtMs > LATE_MS)
    return (
      <span className="text-bad">{t("dashboard.late", { date: when(new Date(countedAtMs)) })}</span>
    );
  const time = format.dateTime(countedAtMs, { timeStyle: "short", timeZone });
  return t("dashboard.counted", { time, zone: timeZone, minutes: ROUND_MINUTES });
}

async function Panels({ report }: { report: Report }) {
  const { t } = await pageContext();
  return (
    <>
      <PlayerPanels report={report} />
      {(await isMirror()) ? (
        <p className="panel p-4 text-sm text-muted">{t("dashboard.mirror")}</p>
      ) : (
        <>
          <EconomyPanels report={report} />
          <CardPanels report={report} />
          <Rankings report={report} />
        </>
      )}
    </>
  );
}

export async function Figures({ period }: { period: Period }) {
  const { db, t } = await pageContext();
  const report = await readReport(db, period);
  return (
    <section className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div>
          <h2 className="font-sans text-lg font-extrabold">
            {t("dashboard.lastDays", { days: period })}
          </h2>
          <p className="text-sm text-muted">{report && <Freshness report={report} />}</p>
        </div>
        <nav
          aria-label={t("dashboard.period")}
          className="segmented max-sm:w-full max-sm:*:flex-1 max-sm:*:px-1"
        >
          {PERIODS.map((days) => (
            <Link
              key={days}
              href={`/admin?days=${days}`}
              scroll={false}
              aria-current={days === period ? "true" : undefined}
            >
              {t("dashboard.days", { days })}
            </Link>
          ))}
        </nav>
      </div>
      {report ? (
        <Panels report={report} />
      ) : (
        <p className="panel px-4 py-10 text-center text-muted">{t("dashboard.counting")}</p>
      )}
    </section>
  );
}
