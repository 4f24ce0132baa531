import { useTranslations } from "next-intl";
import { finishSetPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";

/** A binder is cached and may not read listings, so the prices are on a page of their own. */
export function FinishSetLink({ group, className }: { group: string; className: string }) {
  const t = useTranslations("binder");
  return (
    <Link href={finishSetPath(group)} className={`button in-data-mirror:hidden ${className}`}>
      {t("finishSet")}
    </Link>
  );
}
