import { featuredCards } from "@/components/home/featured-cards";
import { servePreview } from "@/components/previews/serve-preview";
import { pictureOf, type Picture } from "@/lib/core/art/pictures";
import { mayBrowse } from "@/lib/core/players/visibility";
import { cardAsset } from "@/lib/platform/base/asset";

/** The home page's preview. A site that needs sign-in shows only the backs of its cards. */
export const GET = (request: Request) =>
  servePreview(request, ({ catalog, t }) => {
    const isPublic = mayBrowse(catalog, null);
    const cards = featuredCards(catalog).map(({ rarity, card }): Picture =>
      card && isPublic ? pictureOf(catalog, cardAsset(card.id, false)) : { of: "back", rarity },
    );
    return {
      title: catalog.settings.web.name,
      caption: t("shell.tagline"),
      cards: [...cards, { of: "back", rarity: null }],
    };
  });
