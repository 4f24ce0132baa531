import { pageContext } from "@/components/shell/page-context";
import type { RegularBackups } from "@/lib/platform/site/site";

async function BackupState({ backups }: { backups: RegularBackups }) {
  const { t, format, when } = await pageContext();
  const { folder, everyMinutes, keep, last, failure } = backups;
  if (everyMinutes === 0) return <p className="font-bold text-bad">{t("backups.off")}</p>;
  const size = (bytes: number) =>
    format.number(bytes / 1e6, { style: "unit", unit: "megabyte", maximumSignificantDigits: 2 });
  const inHours = everyMinutes % 60 === 0;
  return (
    <div className="grid gap-1">
      {failure && (
        <p className="font-bold text-bad">
          {t("backups.failed", { date: when(failure.at), cause: failure.cause })}
        </p>
      )}
      <p className="font-bold">
        {last
          ? t("backups.last", { date: when(last.at), size: size(last.bytes) })
          : t("backups.none")}
      </p>
      <p className="text-muted">
        {t(inHours ? "backups.everyHours" : "backups.everyMinutes", {
          count: inHours ? everyMinutes / 60 : everyMinutes,
        })}{" "}
        {keep ? t("backups.kept", { keep, folder }) : t("backups.thinned", { folder })}
      </p>
    </div>
  );
}

export async function EmbeddedNotice({ backups }: { backups: RegularBackups | undefined }) {
  const { t } = await pageContext();
  const edge = backups?.failure ? "border-l-bad" : "border-l-seam";
  return (
    <div id="backups" className={`panel grid gap-3 border-l-4 p-3 text-sm wrap-anywhere ${edge}`}>
      <p>{t("team.embedded")}</p>
      {backups && <BackupState backups={backups} />}
    </div>
  );
}
