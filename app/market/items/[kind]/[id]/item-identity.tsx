import type { ItemView } from "@/components/cards/item-view";
import { RarityLabel } from "@/components/cards/rarity-label";
import { TiltCard } from "@/components/cards/tilt-card";
import { loadDetailsOf } from "@/components/modules/item-details";
import { itemPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled, styledLines } from "@/components/ui/markup";
import { withQuery } from "@/components/ui/query";
import { StyledText, textOf } from "@/components/ui/styled-text";
import type { Card } from "@/lib/content/catalog/catalog";
import { cardAsset, splitCard } from "@/lib/platform/base/asset";
import { InspectableCard } from "./inspectable-card";

interface Props {
  item: ItemView;
  /** Undefined for a pack, a masked card, or anything else that has no print to inspect. */
  card: Card | undefined;
  isMasked: boolean;
  /** False if the other edition may have no page, as for a secret card that is on sale. */
  hasEditions: boolean;
}

/** The item's picture and its name: the first two cells of the page's cover. */
export async function ItemIdentity({ item, card, isMasked, hasEditions }: Props) {
  const { t, catalog } = await pageContext();
  const details = await loadDetailsOf(item.asset);
  const { name, art, rarity, holo } = item;
  const collection = styled((card && catalog.groups.get(card.group)?.name) ?? "");
  const edition = hasEditions ? splitCard(item.asset) : null;
  const number = card && ` · ${t("common.cardNumber", { number: card.number })}`;
  return (
    <>
      {card ? (
        <InspectableCard
          card={{ art, name, collection, rarity, holo, number: card.number }}
          label={t("itemPage.inspect", { name: textOf(name) })}
        >
          <p className="text-sm text-muted max-md:sr-only">
            <StyledText text={collection} />
            {number}
          </p>
          <h2 className="text-5xl leading-tight max-md:sr-only">
            <StyledText text={name} />
          </h2>
          <RarityLabel rarity={card.rarity} holo={holo} />
          <p className="wrap-anywhere whitespace-pre-line text-muted italic">
            <StyledText text={styledLines(card.description)} />
          </p>
        </InspectableCard>
      ) : (
        <TiltCard art={art} name={isMasked ? "" : textOf(name)} holo={holo === true && !isMasked} />
      )}
      <div className="grid min-w-0 justify-items-start gap-1.5 md:justify-items-center md:text-center">
        <h2 className="text-2xl leading-none wrap-anywhere">
          <StyledText text={name} />
        </h2>
        {card && (
          <Link
            href={`/market/prices${withQuery("", { collection: card.group })}`}
            className="text-sm text-muted underline-offset-2 hover:underline"
          >
            <StyledText text={collection} />
            {number}
          </Link>
        )}
        {!details && item.note && <p className="text-sm text-muted">{item.note}</p>}
        {isMasked && <p className="text-sm text-muted">{t("itemPage.maskedHint")}</p>}
        {rarity && <RarityLabel rarity={rarity} holo={holo} />}
        {edition && (
          <nav
            aria-label={t("binder.edition")}
            className="segmented mt-1 max-md:*:px-1.5 max-md:*:text-xs"
          >
            {[false, true].map((isHolo) => (
              <Link
                key={String(isHolo)}
                href={itemPath(cardAsset(edition.cardId, isHolo))}
                aria-current={isHolo === edition.holo || undefined}
              >
                {t(isHolo ? "binder.holo" : "binder.plain")}
              </Link>
            ))}
          </nav>
        )}
      </div>
      {details && <aside className="item-details">{details}</aside>}
    </>
  );
}
