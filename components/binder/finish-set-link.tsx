import { useTranslations } from "next-intl";
import { finishSetPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";

/** A binder is cached and may not read listings, so the prices are on a page of their own. */
export function FinishSetLink({ group }: { group: string }) {
  const t = useTranslations("binder");
  return (
    <Link href={finishSetPath(group)} className="button mt-2 w-full in-data-mirror:hidden">
      {t("finishSet")}
    </Link>
  );
}
