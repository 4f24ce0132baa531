import { levelBars } from "@/lib/modules/skyblock/admin/overview";
import type { SkyblockSettings } from "@/lib/modules/skyblock/file";
import { factionSheets } from "@/lib/modules/skyblock/levels/factions";
import { pageContext } from "@/module-kit/pages";
import { sum } from "@/module-kit/shared";
import { Link, Section } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { factionPath } from "../paths";

/** More labels than this would touch on a phone. */
const MOST_LABELS = 10;

async function Bars({ bars }: { bars: Awaited<ReturnType<typeof levelBars>> }) {
  const { t } = await pageContext();
  const tallest = Math.max(...bars.map(({ count }) => count));
  const every = Math.ceil(bars.length / MOST_LABELS);
  return (
    <ol className="panel flex h-52 gap-0.5 px-4 pt-7 pb-8 text-center text-xs tabular-nums">
      {bars.map(({ from, to, count }, at) => {
        const text = t("skyblock.admin.levels.bar", { from, to, count, span: to - from });
        return (
          <li
            key={from}
            title={text}
            className="relative flex flex-1 items-end border-b border-seam"
          >
            <span className="sr-only">{text}</span>
            <span
              aria-hidden
              className="relative w-full rounded-t-sm bg-accent-fill"
              style={{ height: `${(100 * count) / tallest}%` }}
            >
              {count > 0 && <b className="absolute -inset-x-2 bottom-full">{count}</b>}
            </span>
            {at % every === 0 && (
              <span aria-hidden className="absolute -inset-x-2 top-full mt-1 text-muted">
                {from}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

const COLUMNS = ["level", "members", "islands", "meanLevel"] as const;

export async function Distribution({ settings }: { settings: SkyblockSettings }) {
  const { db, t, format } = await pageContext();
  const [bars, sheets] = await Promise.all([
    levelBars(db, settings.max_level),
    factionSheets(db, settings),
  ]);
  const count = sum(bars.map((bar) => bar.count));
  return (
    <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
      <Section
        title={t("skyblock.admin.levels.title")}
        lead={t("skyblock.admin.levels.lead", { count })}
      >
        {count > 0 ? (
          <Bars bars={bars} />
        ) : (
          <p className="panel p-4 text-sm text-muted">{t("skyblock.admin.levels.none")}</p>
        )}
      </Section>
      <Section title={t("skyblock.admin.factions.title")} lead={t("skyblock.admin.factions.lead")}>
        <div className="panel px-4 py-2">
          <table className="data-table">
            <thead>
              <tr>
                <th>{t("skyblock.admin.factions.faction")}</th>
                {COLUMNS.map((column) => (
                  <th
                    key={column}
                    className={`text-right ${column === "meanLevel" ? "max-sm:hidden" : ""}`}
                  >
                    {t(`skyblock.admin.factions.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="tabular-nums">
              {sheets.map((sheet) => (
                <tr key={sheet.faction}>
                  <th scope="row">
                    <Link href={factionPath(sheet.faction)} className="flex items-center gap-1.5">
                      <Emblem faction={sheet.faction} /> {t(`skyblock.factions.${sheet.faction}`)}
                    </Link>
                  </th>
                  {COLUMNS.map((column) => (
                    <td
                      key={column}
                      className={`text-right ${column === "meanLevel" ? "max-sm:hidden" : ""}`}
                    >
                      {sheet[column] === null
                        ? "–"
                        : format.number(sheet[column], { maximumFractionDigits: 1 })}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Section>
    </div>
  );
}
