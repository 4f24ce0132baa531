import { cache } from "react";
import { itemViewer } from "@/components/cards/item-view";
import { currentViewer } from "@/lib/auth/adapter/viewer";
import { dateAndTimeIn } from "@/lib/base/time";
import { holdingsOf } from "@/lib/binder/queries";
import { NO_HOLDINGS, type Holdings } from "@/lib/binder/rules";
import { liveCatalog } from "@/lib/config/versions";
import { currentLanguage } from "@/lib/i18n/adapter/language";
import { vaultContents, type Amounts } from "@/lib/ledger/queries";
import { noticesFor } from "@/lib/profiles/notices";
import { loadEarned } from "@/lib/progression/earned";
import { currentSite } from "@/lib/site/site";

/** What most pages need, loaded once per request. It checks nobody's rights. */
export const pageContext = cache(async () => {
  const { db, now } = currentSite();
  const [{ t, format, locale }, catalog] = await Promise.all([currentLanguage(), liveCatalog(db)]);
  const timeZone = catalog.settings.timezone;
  return {
    db,
    now: now(),
    t,
    format,
    locale,
    catalog,
    view: await itemViewer(catalog),
    when: (date: Date) => format.dateTime(date, dateAndTimeIn(timeZone)),
  };
});

export const currentNotices = cache(async () => {
  const { db } = currentSite();
  const [viewer, { settings }] = await Promise.all([currentViewer(), liveCatalog(db)]);
  return noticesFor(db, viewer?.player?.uuid, { withMoney: settings.money.enabled });
});

export const isMirror = async () => (await currentNotices()).isMirror;

// A visitor, who has no UUID, has nothing.

export const holdingsFor = cache(async (uuid: string | undefined): Promise<Holdings> =>
  uuid ? holdingsOf(currentSite().db, uuid) : NO_HOLDINGS,
);

export const earnedBy = cache((uuid: string) => loadEarned(currentSite().db, uuid));

export const vaultFor = cache(async (uuid: string | undefined): Promise<Amounts> =>
  uuid ? vaultContents(currentSite().db, uuid) : new Map(),
);

export async function belongingsOf(uuid?: string) {
  const [vault, holdings] = await Promise.all([vaultFor(uuid), holdingsFor(uuid)]);
  return { vault, holdings };
}
