import { ACTIVITY_ROUTES } from "@/lib/modules/skyblock/activity/protocol";
import { isRefusedBySite, warn, type Bridge } from "@/module-kit/bridge";
import type { MeterJournal } from "./journal";
import type { Outbox } from "./outbox";

const WARNING = "skyblock_work_refused";

/** The module is off, the site is too old to have the route, or this server is no longer the host. */
const NOT_NOW = ["not_found", "sky_not_host"];

/**
 * Returns the function that empties the outbox, or returns false if the site refuses. No reading is
 * ever given up, because a lost placement would let the breaking of that block count.
 */
export function createSender(bridge: Bridge, journal: MeterJournal, outbox: Outbox) {
  /** A refusal may be for the size of the request, so the next ones hold a single reading. */
  let most: number | undefined;

  return async (): Promise<boolean> => {
    for (let readings = outbox.take(most); readings.length > 0; readings = outbox.take(most)) {
      await journal.save();
      try {
        const sentAt = new Date().toISOString();
        await bridge.site(ACTIVITY_ROUTES.reportSkyblockActivity, { readings, sentAt });
      } catch (error) {
        if (!isRefusedBySite(error)) throw error;
        const line = `Quests and bonuses wait, because the site refuses the players' work: ${error.message}`;
        if (most === 1) warn(bridge, WARNING, !NOT_NOW.includes(error.code) && line);
        most = 1;
        return false;
      }
      outbox.remove(readings);
      warn(bridge, WARNING, false);
    }
    most = undefined;
    await journal.save();
    return true;
  };
}
