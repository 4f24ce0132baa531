import { cache } from "react";
import { itemViewer } from "@/components/cards/item-view";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { liveCatalog } from "@/lib/content/config/versions";
import { currentDraft, currentViewer } from "@/lib/core/auth/adapter/viewer";
import { holdingsOf } from "@/lib/core/binder/queries";
import { NO_HOLDINGS, type Holdings } from "@/lib/core/binder/rules";
import { vaultContents, type Amounts } from "@/lib/core/ledger/queries";
import { loadEarned } from "@/lib/core/progression/earned";
import { noticesFor } from "@/lib/features/profiles/notices";
import { dateAndTimeIn } from "@/lib/platform/base/time";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";

/** The live catalog, with its texts in the visitor's language. */
export const pageCatalog = cache(async () => {
  const [{ locale }, catalog] = await Promise.all([
    currentLanguage(),
    liveCatalog(currentSite().db),
  ]);
  return catalogIn(catalog, locale);
});

/** What most pages need, loaded once per request. It does not check the viewer's rights. */
export const pageContext = cache(async () => {
  const { db, now } = currentSite();
  const [{ t, format, locale }, catalog] = await Promise.all([currentLanguage(), pageCatalog()]);
  const timeZone = catalog.settings.timezone;
  return {
    db,
    now: now(),
    t,
    format,
    locale,
    catalog,
    ...(await itemViewer(catalog)),
    when: (date: Date) => format.dateTime(date, dateAndTimeIn(timeZone)),
  };
});

export const currentNotices = cache(async () => {
  const draft = await currentDraft();
  if (draft) return draft.notices;
  const { db } = currentSite();
  const [viewer, { settings }] = await Promise.all([currentViewer(), liveCatalog(db)]);
  return noticesFor(db, viewer?.player?.uuid, { withMoney: settings.money.enabled });
});

export const isMirror = async () => (await currentNotices()).isMirror;

// A signed-out visitor has no UUID, and gets empty holdings and an empty vault.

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
