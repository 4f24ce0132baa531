import { useTranslations } from "next-intl";
import { useState } from "react";
import { LargeCard } from "@/components/cards/large-card";
import { TiltCard } from "@/components/cards/tilt-card";
import type { Styled } from "@/components/ui/markup";
import { textOf } from "@/components/ui/styled-text";
import { backAddress } from "@/lib/core/art/addresses";
import type { BinderSource } from "./binder-source";
import { CardPanel } from "./card-panel";
import { InspectionFrame, useHasPainted } from "./inspection-frame";
import type { PocketView } from "./pocket-view";
import { useCardDetails } from "./use-card-details";
import { useLatest } from "./use-latest";

interface Props {
  source: BinderSource;
  groupName: Styled;
  /** The card's id, or the key of a hidden pocket. */
  id: string;
  /** The card's pocket, if the page has it. */
  pocket: PocketView | undefined;
  onClose: () => void;
}

/**
 * A card on the whole screen. The first frame has only the card, from what its pocket shows. The
 * rest follows a frame later, and the details when they come.
 */
export function CardDialog({ source, groupName, id, pocket, onClose }: Props) {
  const t = useTranslations();
  const hasPainted = useHasPainted();
  // The dialog stays if its pocket leaves the page, as a duplicate does once it has been traded.
  const known = useLatest(pocket);
  const { details, retry } = useCardDetails(source, known && hasPainted ? id : null);
  const [holo, choose] = useState(source.holo || pocket?.holos !== undefined);
  if (!known) return null;

  const { name, number, rarity } = known;
  const edition = details?.editions.find((one) => one.holo === holo);
  const art = edition ? edition.art : known.art;
  return (
    <InspectionFrame
      label={name ? textOf(name) : t("binder.undiscovered")}
      isModal={hasPainted}
      onClose={onClose}
    >
      <div
        data-rarity={rarity}
        className={`inspection-card ${name ? "" : "max-md:[--zoom:3]"}`}
        data-lit={(hasPainted && art !== undefined) || undefined}
      >
        {name ? (
          <LargeCard
            art={art ?? backAddress(rarity ?? null)}
            holo={holo && art !== undefined && hasPainted}
            collection={groupName}
            {...{ name, number, rarity }}
          />
        ) : (
          <TiltCard art={backAddress(rarity ?? null)} name="" holo={false} />
        )}
      </div>
      <div className="relative grid min-w-0 grid-cols-1 content-start gap-3">
        {hasPainted && (
          <CardPanel
            pocket={details?.pocket ?? known}
            owned={edition ? edition.owned : holo && !source.holo ? known.holos : known.owned}
            onChoose={choose}
            {...{ groupName, holo, details, edition, retry }}
          />
        )}
      </div>
    </InspectionFrame>
  );
}
