import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import type { LevelsPreview } from "@/lib/modules/skyblock/admin/preview";
import { Failure } from "@/module-kit/ui";
import { usePreview } from "./use-preview";

const PAGE = 50;

function Change({ pair: [before, after] }: { pair: readonly [number, number] }) {
  const format = useFormatter();
  const write = (number: number) => format.number(Math.floor(number));
  if (write(before) === write(after)) return <span className="text-muted">{write(after)}</span>;
  return (
    <>
      <span className="text-muted">{write(before)} →</span>{" "}
      <b className={after > before ? "text-good" : "text-bad"}>{write(after)}</b>
    </>
  );
}

function Table({ islands }: Pick<LevelsPreview, "islands">) {
  const t = useTranslations("skyblock.editor.preview");
  const [most, setMost] = useState(PAGE);
  return (
    <div tabIndex={0} role="group" aria-label={t("table")} className="max-h-72 overflow-auto">
      <table className="data-table">
        <thead>
          <tr>
            <th>{t("island")}</th>
            <th className="text-right">{t("level")}</th>
            <th className="text-right max-sm:hidden">{t("points")}</th>
            <th className="text-right">{t("zone")}</th>
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {islands.slice(0, most).map(({ id, name, level, points, zoneSide, gainsAnchors }) => (
            <tr key={id}>
              <th scope="row" className="wrap-anywhere">
                {name} {gainsAnchors && <span className="badge">{t("gainsAnchors")}</span>}
              </th>
              {[level, points, zoneSide].map((pair, at) => (
                <td
                  key={at}
                  className={`text-right whitespace-nowrap ${pair === points ? "max-sm:hidden" : ""}`}
                >
                  <Change pair={pair} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {islands.length > most && (
        <button
          type="button"
          className="button mx-auto mt-2 flex"
          onClick={() => setMost(most * 4)}
        >
          {t("more", { count: islands.length - most })}
        </button>
      )}
    </div>
  );
}

function Changes({ islands, factions, totals, isLayoutIgnored }: LevelsPreview) {
  const t = useTranslations("skyblock");
  const isChanged = islands.some(({ points }) => points[0] !== points[1]);
  const isLasting = totals.zones + totals.anchors > 0;
  return (
    <>
      {isLayoutIgnored && <p className="font-bold text-gold">{t("editor.preview.frozen")}</p>}
      <p role="status">
        <b>{t("editor.preview.levels", { ...totals, count: islands.length })}</b>{" "}
        {isLasting && t("editor.preview.lasting", totals)}
      </p>
      {factions.some(({ level }) => level[0] !== level[1]) && (
        <ul aria-label={t("editor.preview.factions")} className="flex flex-wrap gap-x-5">
          {factions.map(({ faction, level }) => (
            <li key={faction}>
              {t(`factions.${faction}`)} <Change pair={level} />
            </li>
          ))}
        </ul>
      )}
      {(isChanged || isLasting || totals.up + totals.down > 0) && <Table islands={islands} />}
    </>
  );
}

type Props = Record<"before" | "after", string | undefined> & { pauseMs?: number };

/** What going from one skyblock.yml to another does to the islands as they stand today. */
export function LevelChanges({ before = "", after = "", pauseMs = 0 }: Props) {
  const t = useTranslations("skyblock.editor.preview");
  const { preview, failure, isStale } = usePreview(before, after, pauseMs);
  return (
    <section
      aria-label={t("title")}
      aria-busy={isStale}
      className={`panel grid min-w-0 grid-cols-1 gap-2 p-4 text-left text-sm ${isStale ? "opacity-60" : ""}`}
    >
      <h3 className="font-sans text-xs font-bold tracking-wide text-muted uppercase">
        {t("title")}
      </h3>
      {failure && <Failure code={failure} />}
      {preview ? <Changes {...preview} /> : !failure && <p>{t("loading")}</p>}
    </section>
  );
}
