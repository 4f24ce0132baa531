import { useTranslations } from "next-intl";
import type { Skipped, SkipReason } from "@/lib/admin/import-export/report";
import { groupBy } from "@/lib/platform/base/lists";
import { useShowMore } from "./use-show-more";

/** Every plugin's folder has files skipped for these reasons, so they come last, collapsed. */
const HARMLESS: SkipReason[] = ["other_folder", "unmatched_image", "unknown_file"];

interface ReasonProps {
  reason: SkipReason;
  skipped: readonly Skipped[];
  isOpen: boolean;
}

function Reason({ reason, skipped, isOpen }: ReasonProps) {
  const t = useTranslations("transfer.skipped");
  const { shown, more } = useShowMore(skipped, 8);
  const isHarmless = HARMLESS.includes(reason);
  return (
    <details open={isOpen || !isHarmless}>
      <summary className={`cursor-pointer py-1.5 ${isHarmless ? "text-muted" : "text-gold"}`}>
        {t(reason)} ({skipped.length})
      </summary>
      <div className="grid gap-2 pb-2 pl-4">
        <ul className="font-mono text-xs leading-5 wrap-anywhere">
          {shown.map(({ subject, detail }) => (
            <li key={subject}>
              {subject}
              {detail && (
                <span className="text-muted">
                  {" · "}
                  {reason === "invalid_yaml" ? t("line", { line: detail }) : detail}
                </span>
              )}
            </li>
          ))}
        </ul>
        {more}
      </div>
    </details>
  );
}

export function SkippedList({ skipped, isOpen }: Omit<ReasonProps, "reason">) {
  const t = useTranslations("transfer.skipped");
  if (skipped.length === 0) return null;
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].sort(
    ([a], [b]) => HARMLESS.indexOf(a) - HARMLESS.indexOf(b),
  );
  return (
    <div className="text-sm">
      <h4 className="font-extrabold">{t("title")}</h4>
      {reasons.map(([reason, some]) => (
        <Reason key={reason} reason={reason} skipped={some} isOpen={isOpen} />
      ))}
    </div>
  );
}
