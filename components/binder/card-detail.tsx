import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CardSources } from "@/components/cards/card-sources";
import { RarityLabel } from "@/components/cards/rarity-label";
import { TiltCard } from "@/components/cards/tilt-card";
import { itemPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import { styled, styledLines, unstyled } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import type { Card, Catalog, Group } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { artAddress } from "@/lib/core/art/gallery";
import type { Look } from "@/lib/core/binder/rules";
import { cardAsset } from "@/lib/platform/base/asset";
import { DropHint } from "./drop-hint";

interface Props {
  catalog: Catalog;
  group: Group;
  card: Card;
  look: Look;
  mobs: readonly string[];
  /** The actions offered to the card's owner. */
  children?: ReactNode;
}

export function CardDetail({ catalog, group, card, look: { owner, holo }, mobs, children }: Props) {
  const t = useTranslations();
  const asset = cardAsset(card.id, holo);
  const isFound = owner.has(asset);
  const copies = owner.get(cardAsset(card.id, false));
  const holos = owner.get(cardAsset(card.id, true));
  return (
    <div className="grid items-start gap-x-8 gap-y-5 md:grid-cols-[auto_1fr]">
      <div className="justify-self-center [--zoom:5] md:[--zoom:6]">
        <TiltCard
          art={isFound ? artAddress(catalog, asset) : backAddress(card.rarity)}
          name={isFound ? unstyled(card.name) : t("binder.undiscovered")}
          holo={holo && isFound}
        />
      </div>
      <div className="grid justify-items-start gap-2">
        <p className="text-sm text-muted">
          <StyledText text={styled(group.name)} /> · {t("binder.number", { number: card.number })}
          {card.secret && <span className="font-bold text-gold"> · {t("common.secret")}</span>}
        </p>
        <h2 className="text-3xl leading-none">
          <StyledText text={styled(card.name)} />
        </h2>
        <RarityLabel rarity={card.rarity} holo={holo} />
        <p className="wrap-anywhere whitespace-pre-line text-muted italic empty:hidden">
          <StyledText text={styledLines(card.description)} />
        </p>
        <p className="flex flex-wrap gap-2 *:px-2.5 *:py-1">
          {!isFound && (
            <span className="badge">
              {t(copies === undefined ? "binder.undiscovered" : "binder.noHolo")}
            </span>
          )}
          {copies !== undefined && (
            <span className="badge">{t("binder.owned", { count: copies })}</span>
          )}
          {holos !== undefined && (
            <span className="badge holo-text">{t("binder.ownedHolo", { count: holos })}</span>
          )}
        </p>
        <section className="mt-2 grid w-full gap-2 border-t border-seam pt-3">
          <h3 className="font-extrabold">{t("sources.title")}</h3>
          <CardSources catalog={catalog} card={card} holo={holo} />
          <DropHint group={group} mobs={mobs} />
          <div className="flex flex-wrap gap-2 in-data-mirror:hidden">
            <Link href={itemPath(asset)} className="button">
              {t("sources.market")}
            </Link>
            {children}
          </div>
        </section>
      </div>
    </div>
  );
}
