"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import { chooseShowcase } from "@/components/progression/actions";
import { CommandButton } from "@/components/ui/command-form";
import type { Asset } from "@/lib/platform/base/asset";
import { MAX_SHOWCASED } from "@/lib/platform/base/limits";

export function ShowcaseEditor({
  cards,
  shown,
  profile,
}: {
  cards: ItemView[];
  shown: Asset[];
  profile: string;
}) {
  const t = useTranslations("profile");
  const router = useRouter();
  const [chosen, setChosen] = useState(shown);
  const isFull = chosen.length >= MAX_SHOWCASED;
  return (
    <>
      <ul className="panel tiles p-3 empty:hidden sm:p-5">
        {cards.map((card) => {
          const place = chosen.indexOf(card.asset) + 1;
          return (
            <li key={card.asset}>
              <button
                aria-pressed={place > 0}
                disabled={isFull && place === 0}
                className="flex size-full cursor-pointer justify-center rounded-lg py-1.5 disabled:cursor-default disabled:opacity-40 aria-pressed:bg-leather aria-pressed:outline-2 aria-pressed:outline-gold"
                onClick={() =>
                  setChosen(place > 0 ? chosen.toSpliced(place - 1, 1) : [...chosen, card.asset])
                }
              >
                <ItemTile item={card}>{place > 0 && <CornerBadge>{place}</CornerBadge>}</ItemTile>
              </button>
            </li>
          );
        })}
      </ul>
      <div className="panel sticky bottom-3 z-10 flex items-center justify-between gap-3 border-gold/60 bg-night px-4 py-3 shadow-2xl">
        <p aria-live="polite" className="font-bold">
          {t("showcaseCount", { count: chosen.length, max: MAX_SHOWCASED })}
        </p>
        <CommandButton
          action={chooseShowcase}
          input={{ cards: chosen }}
          onDone={() => router.push(profile)}
          className="button-primary"
        >
          {t("save")}
        </CommandButton>
      </div>
    </>
  );
}
