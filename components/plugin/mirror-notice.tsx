import { pageContext } from "@/components/shell/page-context";
import { lastRefresh } from "@/lib/tcg-plugin/mirror/queries";

/** Tells every visitor that the site only displays the plugin's data, and how old that data is. */
export async function MirrorNotice() {
  const { db, t, when } = await pageContext();
  const at = await lastRefresh(db);
  return (
    <aside
      aria-label={t("mirror.label")}
      className="border-b border-seam/60 bg-band/60 px-4 py-1.5 text-center text-sm text-muted"
    >
      {t("mirror.notice")} {at ? t("mirror.asOf", { when: when(at) }) : t("mirror.notYet")}
    </aside>
  );
}
