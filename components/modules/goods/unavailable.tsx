import { isAvailable } from "@/lib/modules/goods/custody/waiting";
import { pageContext } from "@/module-kit/pages";
import { ToneIcon } from "@/module-kit/ui";

/** What is already on the site can still change hands, so this is a notice rather than a closed page. */
export async function Unavailable() {
  const { db, t } = await pageContext();
  if (await isAvailable(db)) return null;
  return (
    <p className="panel flex gap-2.5 border-gold/50 px-4 py-2.5 text-sm">
      <ToneIcon tone="warning" />
      <span>
        <b>{t("goods.pages.unavailable")}</b> {t("goods.pages.unavailableHint")}
      </span>
    </p>
  );
}
