import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { currentSite } from "@/lib/platform/site/site";

export function machineFaults() {
  const { database, proxyFault } = currentSite();
  const faults = [database.isFull && "diskFull", database.isDeaf && "deaf", proxyFault] as const;
  return faults.filter((fault) => !!fault);
}

/**
 * Shows faults that only the site's operator can fix, such as a full disk. They are logged too, but
 * an admin may never read the log.
 */
export function MachineNotices() {
  const t = useTranslations("machine");
  return machineFaults().map((fault) => (
    <p
      key={fault}
      role="status"
      className="panel flex gap-3 border-l-4 border-l-bad p-3 text-sm wrap-anywhere"
    >
      <TriangleAlert size={20} className="shrink-0 text-bad" aria-hidden />
      {t(fault)}
    </p>
  ));
}
