"use client";

import { useState, type ReactNode } from "react";
import { InspectionFrame } from "@/components/binder/inspection-frame";
import { LargeCard, type LargeCardProps } from "@/components/cards/large-card";
import { textOf } from "@/components/ui/styled-text";

interface Props {
  card: LargeCardProps;
  label: string;
  /** What is said beside the card once it fills the screen. */
  children: ReactNode;
}

export function InspectableCard({ card, label, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {/* On a phone, the card is too small for its print to be read. */}
      <button
        type="button"
        aria-label={label}
        onClick={() => setOpen(true)}
        className="cursor-zoom-in text-left [&_.nameplate]:hidden"
      >
        <LargeCard {...card} />
      </button>
      {isOpen && (
        <InspectionFrame isModal label={textOf(card.name)} onClose={() => setOpen(false)}>
          <div data-rarity={card.rarity} data-lit className="inspection-card">
            <LargeCard {...card} />
          </div>
          <div className="relative grid content-center justify-items-center gap-3 text-center md:justify-items-start md:text-left">
            {children}
          </div>
        </InspectionFrame>
      )}
    </>
  );
}
