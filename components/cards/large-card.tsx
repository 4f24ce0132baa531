"use client";

import { useTranslations } from "next-intl";
import type { CSSProperties } from "react";
import type { Styled } from "@/components/ui/markup";
import { StyledText, textOf } from "@/components/ui/styled-text";
import { RARITIES, type Rarity } from "@/lib/platform/base/rarity";
import { TiltCard } from "./tilt-card";

export interface LargeCardProps {
  /** The picture's address. */
  art: string;
  name: Styled;
  number: number;
  /** The collection's name. */
  collection: Styled;
  rarity?: Rarity | undefined;
  holo?: boolean | undefined;
}

/** The plate that covers a card's gems. It shows the rarity as they do, by shape and by number. */
export function Nameplate({ name, number, collection, rarity }: Omit<LargeCardProps, "art">) {
  const t = useTranslations("common");
  const gems = rarity ? RARITIES.indexOf(rarity) + 1 : 0;
  return (
    <span
      className="nameplate"
      data-rarity={rarity}
      style={{ "--letters": textOf(name).length } as CSSProperties}
    >
      <b>
        <StyledText text={name} />
      </b>
      <span className="truncate">{textOf(collection)}</span>
      <span className="mr-auto whitespace-pre">{` · ${t("cardNumber", { number })}`}</span>
      {Array.from({ length: gems }, (_, gem) => (
        <span key={gem} className="rarity" data-rarity={rarity} />
      ))}
    </span>
  );
}

/**
 * A card that prints its name, number and collection, and leans towards the pointer. Like any
 * card, it measures 44 × 60 pixels times `--zoom`, which must be at least 5 for the print to be read.
 */
export function LargeCard(card: LargeCardProps) {
  return (
    <TiltCard art={card.art} name="" holo={card.holo === true}>
      <Nameplate {...card} />
    </TiltCard>
  );
}
