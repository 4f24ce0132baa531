import { RefreshCw } from "lucide-react";
import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { nextScanAt } from "@/lib/modules/skyblock/levels/progress";
import { CommandButton } from "@/module-kit/ui";
import { rescan } from "../actions";
import { skyContext } from "../context";
import { Countdown } from "../parts/countdown";
import { Note } from "../parts/note";
import { scanAge } from "../parts/scan-age";

/** How old the count is, and the button that asks for a new one. */
export async function ScanBar({ island }: { island: NamedIsland }) {
  const { now, t, settings } = await skyContext();
  const allowedAt = nextScanAt(island, settings, now);
  const isDue = island.scanAnswered < island.scanRequest;
  return (
    <>
      <div className="flex items-center justify-between gap-3 text-sm text-muted">
        <p>{isDue ? t("skyblock.pages.scan.due") : await scanAge(island)}</p>
        <CommandButton
          action={rescan}
          input={{}}
          isDisabled={allowedAt !== null}
          className="shrink-0"
        >
          <RefreshCw size={16} className={isDue ? "animate-spin" : ""} />
          {t("skyblock.pages.scan.button")}
          {allowedAt && <Countdown until={allowedAt} now={now} />}
        </CommandButton>
      </div>
      {island.scanTrouble && <Note tone="warning">{t("skyblock.pages.scan.trouble")}</Note>}
    </>
  );
}
