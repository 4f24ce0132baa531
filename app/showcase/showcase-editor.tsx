"use client";

import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { itemName } from "@/components/cards/item-name";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import type { ShelfControls } from "@/components/cards/shelf-controls";
import { chooseShowcase } from "@/components/progression/actions";
import { CommandButton } from "@/components/ui/command-form";
import { MAX_SHOWCASED } from "@/lib/platform/base/limits";

interface Props {
  /** One page of the player's binder. */
  cards: ItemView[];
  /** Null if the binder is empty. */
  controls: ShelfControls | null;
  showcased: ItemView[];
  profile: string;
}

export function ShowcaseEditor({ cards, controls, showcased, profile }: Props) {
  const t = useTranslations();
  const router = useRouter();
  const [chosen, setChosen] = useState(showcased);
  const isFull = chosen.length >= MAX_SHOWCASED;
  const removeAt = (index: number) => setChosen(chosen.toSpliced(index, 1));
  return (
    <>
      {controls?.filters}
      <ul className="panel tiles p-3 empty:hidden sm:p-5">
        {cards.map((card) => {
          const index = chosen.findIndex(({ asset }) => asset === card.asset);
          const isChosen = index >= 0;
          return (
            <li key={card.asset}>
              <button
                aria-pressed={isChosen}
                disabled={isFull && !isChosen}
                className="flex size-full cursor-pointer justify-center rounded-lg py-1.5 disabled:cursor-default disabled:opacity-40 aria-pressed:bg-leather aria-pressed:outline-2 aria-pressed:outline-accent"
                onClick={() => (isChosen ? removeAt(index) : setChosen([...chosen, card]))}
              >
                <ItemTile item={card}>
                  {isChosen && <CornerBadge>{index + 1}</CornerBadge>}
                </ItemTile>
              </button>
            </li>
          );
        })}
      </ul>
      {controls?.footer}
      <div className="panel sticky bottom-above-tabs z-10 flex flex-wrap items-center gap-x-4 gap-y-2 border-accent/60 bg-night px-4 py-3 shadow-2xl">
        {/* A chosen card may be on another page, so it can be removed from here too. */}
        <ul className="flex gap-1 empty:hidden max-sm:basis-full sm:gap-2">
          {chosen.map((card, index) => {
            const label = t("common.remove", { name: itemName(card, t("common.holo")) });
            return (
              <li key={card.asset}>
                <button
                  aria-label={label}
                  title={label}
                  className="relative block cursor-pointer"
                  onClick={() => removeAt(index)}
                >
                  <img src={card.art} alt="" className="card-art [--zoom:1]" />
                  <X size={16} className="absolute -top-1 -right-1 rounded-full bg-night p-0.5" />
                </button>
              </li>
            );
          })}
        </ul>
        <p aria-live="polite" className="flex-1 font-bold">
          {t("profile.showcaseCount", { count: chosen.length, max: MAX_SHOWCASED })}
        </p>
        <CommandButton
          action={chooseShowcase}
          input={{ cards: chosen.map(({ asset }) => asset) }}
          onDone={() => router.push(profile)}
          className="button-primary"
        >
          {t("profile.save")}
        </CommandButton>
      </div>
    </>
  );
}
