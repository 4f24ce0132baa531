import { cardPreview, sharedCard } from "@/components/previews/card-preview";
import type { Preview } from "@/components/previews/preview";
import { servePreview, type PreviewRequest } from "@/components/previews/serve-preview";
import { unstyled } from "@/components/ui/markup";
import { siteName } from "@/lib/contracts/minecraft/identity";
import { pictureOf, type Picture } from "@/lib/core/art/pictures";
import { holdingsOf } from "@/lib/core/binder/queries";
import {
  bestCopy,
  foundCards,
  NO_HOLDINGS,
  rarestFirst,
  summaryOf,
  visibleGroups,
} from "@/lib/core/binder/rules";
import { findFormerHolder } from "@/lib/core/players/former-names";
import { shownName } from "@/lib/core/players/names";
import { findPlayer, unknownPlayer } from "@/lib/core/players/queries";
import { mayBrowse, maySeeProfile } from "@/lib/core/players/visibility";
import { Refusal } from "@/lib/platform/base/refusal";
import { naming } from "@/lib/platform/i18n/elision";

const CARDS_SHOWN = 5;

/** Describes a binder, one of its collections or one of its cards, as a visitor sees it. */
async function describeBinder(name: string, asked: PreviewRequest): Promise<Preview> {
  const { db, catalog, t, query } = asked;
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
  const title = t("binder.of", naming(shownName(player)));
  const shared = sharedCard(group, look, query.get("card"));
  if (shared) return { ...cardPreview(asked, shared, holo), uuid, note: title };

  const progress = summaryOf(catalog, look, group);
  const best = rarestFirst((group ? [group] : groups).flatMap((one) => foundCards(one, look)));
  return {
    uuid,
    title,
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
      return pictureOf(catalog, bestCopy(card, look));
    }),
  };
}

export const GET = (request: Request, { params }: { params: Promise<{ name: string }> }) =>
  servePreview(request, async (asked) => describeBinder(siteName((await params).name), asked));
