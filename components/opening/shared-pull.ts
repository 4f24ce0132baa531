import { cache } from "react";
import { holdingsFor, pageCatalog } from "@/components/shell/page-context";
import { unstyled } from "@/components/ui/markup";
import { findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { shownName } from "@/lib/core/players/names";
import { NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { findPull, type Pull } from "@/lib/features/packs/pulls";
import type { translatorFor } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";

function readPull(catalog: Catalog, code: string, reader: Parameters<typeof findPull>[2]) {
  const { db, secrets } = currentSite();
  return findPull({ db, catalog, secret: secrets.art }, code, reader);
}

/** A pull as a link preview may show it: to everyone in a chat channel. */
export const publicPull = (catalog: Catalog, code: string) =>
  readPull(catalog, code, { onlooker: null, discovered: NOTHING_DISCOVERED });

/** A pull as the current visitor may see it. Shared by its page and that page's metadata. */
export const viewedPull = cache(async (code: string) => {
  const onlooker = await visitorOrSignIn();
  const discovered = await holdingsFor(onlooker?.player?.uuid);
  return readPull(await pageCatalog(), code, { onlooker, discovered });
});

export function pullWords(
  { catalog, t }: { catalog: Catalog; t: ReturnType<typeof translatorFor> },
  { player, opened, cards: [{ card, holo }] }: Pull,
) {
  const openable = findOpenable(catalog, opened.asset);
  const name = openable ? unstyled(openable.name) : t("item.retired");
  const source = openable?.kind === "pack" ? t("item.pack", { name }) : name;
  const values = { name: shownName(player), card: unstyled(card.name), holo: String(holo) };
  return {
    title: t("pull.title", values),
    source: opened.amount > 1 ? `${opened.amount} × ${source}` : source,
  };
}
