import { LRUCache } from "lru-cache";

import { renderPreview, type Preview } from "@/components/binder/preview-picture";
import { unstyled } from "@/components/ui/markup";
import { problemFor } from "@/lib/api/problem";
import { liveCatalog } from "@/lib/content/config/versions";
import { siteName } from "@/lib/contracts/minecraft/identity";
import { pictureOf, type Picture } from "@/lib/core/art/pictures";
import { holdingsOf } from "@/lib/core/binder/queries";
import {
  foundCards,
  hasFound,
  NO_HOLDINGS,
  rarestFirst,
  summaryOf,
  visibleGroups,
} from "@/lib/core/binder/rules";
import { findFormerHolder } from "@/lib/core/players/former-names";
import { shownName } from "@/lib/core/players/names";
import { findPlayer, unknownPlayer } from "@/lib/core/players/queries";
import { mayBrowse, maySeeProfile } from "@/lib/core/players/visibility";
import { cardAsset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { naming } from "@/lib/platform/i18n/elision";
import { chooseLocale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/platform/site/site";

const CARDS_SHOWN = 5;
const RENDERINGS: RateLimit = { name: "preview", max: 30, windowMs: MINUTE_MS };

const rendered = new LRUCache<string, ArrayBuffer>({ max: 50 });

/**
 * Describes the binder as a signed-out visitor sees it, because a link preview is shown to everyone
 * in a chat channel.
 */
async function describePreview(name: string, query: URLSearchParams): Promise<Preview> {
  const { db } = currentSite();
  const catalog = await liveCatalog(db);
  if (!mayBrowse(catalog, null)) throw new Refusal("not_found", "Binders are not public.");
  const player = (await findPlayer(db, name)) ?? (await findFormerHolder(db, name));
  if (!player) throw unknownPlayer(name);
  const { uuid } = player;
  if (!maySeeProfile(catalog, null, player))
    throw new Refusal("not_found", "This binder is private.");
  const holo = query.get("holo") === "1";
  const look = { owner: await holdingsOf(db, uuid), viewer: NO_HOLDINGS, holo };
  const groups = visibleGroups(catalog, look);
  const group = groups.find(({ id }) => id === query.get("collection"));
  const progress = summaryOf(catalog, look, group);
  const best = rarestFirst((group ? [group] : groups).flatMap((one) => foundCards(one, look)));

  const locale = chooseLocale(query.get("lang") ?? "", "");
  const t = translatorFor(locale);
  return {
    uuid,
    title: t("binder.of", naming(shownName(player))),
    caption: [
      group && unstyled(group.name),
      t(holo ? "binder.holoSummary" : "binder.summary", { ...progress }),
    ]
      .filter(Boolean)
      .join(" · "),
    percent: Math.floor((progress.found * 100) / (progress.total || 1)),
    cards: Array.from({ length: CARDS_SHOWN }, (_, index): Picture => {
      const card = best[index];
      if (!card) return { of: "back", rarity: null };
      return pictureOf(catalog, cardAsset(card.id, hasFound(look.owner, card, true)));
    }),
  };
}

export async function GET(request: Request, { params }: { params: Promise<{ name: string }> }) {
  try {
    const preview = await describePreview(
      siteName((await params).name),
      new URL(request.url).searchParams,
    );
    const key = JSON.stringify(preview);
    if (!rendered.has(key)) {
      await spendAllowance(
        currentSite(),
        RENDERINGS,
        request.headers.get(CLIENT_ADDRESS_HEADER) ?? "",
      );
      rendered.set(key, await renderPreview(currentSite().db, preview));
    }
    // A cache must not keep serving the picture after the player makes their profile private.
    const headers = { "content-type": "image/png", "cache-control": "no-cache" };
    return new Response(rendered.get(key), { headers });
  } catch (error) {
    return problemFor(error, "drawing a link preview");
  }
}
