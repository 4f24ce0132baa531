import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache } from "react";
import { profilePath } from "@/components/players/paths";
import { playerAt } from "@/components/players/player-at";
import { cardPreview, sharedCard } from "@/components/previews/card-preview";
import { previewMetadata } from "@/components/previews/preview-metadata";
import { earnedBy, holdingsFor, pageCatalog, pageContext } from "@/components/shell/page-context";
import { unstyled } from "@/components/ui/markup";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import type { Viewer } from "@/lib/core/auth/sessions";
import { summaryOf, type Look } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import type { Player } from "@/lib/core/players/queries";
import { maySeeProfile } from "@/lib/core/players/visibility";
import { naming } from "@/lib/platform/i18n/elision";

export interface OpenBinder {
  catalog: Catalog;
  owner: Player;
  isMine: boolean;
  viewer: Viewer | null;
  look: Look;
}

/** A player's binder as the current visitor may see it. Shared by a page and its metadata. */
export const openBinder = cache(async (handle: string, holo: boolean): Promise<OpenBinder> => {
  const [{ player: owner }, viewer, catalog] = await Promise.all([
    playerAt(handle),
    currentViewer(),
    pageCatalog(),
  ]);
  const me = viewer?.player;
  const isMine = me?.uuid === owner.uuid;
  if (!maySeeProfile(catalog, viewer, owner)) redirect(`${profilePath(owner)}/private`);
  const [holdings, myHoldings] = await Promise.all([
    holdingsFor(owner.uuid),
    holdingsFor(me?.uuid),
    // The result is unused here. This fills the request's cache, so that the page renders without
    // waiting for another query.
    earnedBy(owner.uuid),
  ]);
  return {
    catalog,
    owner,
    isMine,
    viewer,
    look: { owner: holdings, viewer: myHoldings, holo },
  };
});

export async function binderMetadata(
  { catalog, owner, viewer, look }: OpenBinder,
  group?: Group,
  cardId?: unknown,
): Promise<Metadata> {
  const { t } = await pageContext();
  const progress = summaryOf(catalog, look, group);
  const title = [group && unstyled(group.name), t("binder.of", naming(shownName(owner)))]
    .filter(Boolean)
    .join(" · ");
  const description = t(look.holo ? "binder.holoSummary" : "binder.summary", { ...progress });
  // The rest is for link previews. The apps that make them are never signed in.
  if (viewer) return { title, description };
  const path = profilePath(owner);
  const query = { collection: group?.id ?? null, holo: look.holo ? 1 : null };
  const card = sharedCard(group, look, cardId);
  if (card) {
    const { title: name, caption } = cardPreview({ catalog, t }, card, look.holo);
    const texts = { title: `${name} · ${title}`, description: caption };
    return previewMetadata({ ...texts, path, query: { ...query, card: card.id } });
  }
  // The route ignores `found`. It is there to change the URL as the player progresses, since
  // Discord caches a picture by its URL.
  const found = progress.found + progress.events;
  return previewMetadata({ title, description, path, query: { ...query, found } });
}
