"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import type { Opening } from "@/components/opening/opening";
import { OpeningStage } from "@/components/opening/opening-stage";
import { Failure } from "@/components/ui/failure";
import { useCommand } from "@/components/ui/use-command";
import { MAX_OPENED_AT_ONCE } from "@/lib/platform/base/limits";
import { openFromVault } from "./actions";

export interface Stack {
  item: ItemView;
  amount: number;
  cards: number;
}

/** Keep this mounted even with no packs left: it shows the opening of the last one. */
export function PackShelf({ stacks, empty }: { stacks: Stack[]; empty: ReactNode }) {
  const t = useTranslations("opening");
  const { run, failure, isPending } = useCommand(openFromVault);
  const [opening, setOpening] = useState<Opening | null>(null);
  const sameAgain = stacks.find(({ item }) => item.asset === opening?.wrapper.asset);

  const openButton = ({ item }: Stack, count: number, text: string) => (
    <button
      className={`button px-3 ${count === 1 ? "button-primary" : ""}`}
      aria-disabled={isPending}
      aria-describedby={item.asset}
      onClick={() => isPending || run({ asset: item.asset, count }, setOpening)}
    >
      {text}
    </button>
  );

  return (
    <>
      {failure && !opening && <Failure code={failure} />}
      <div className="leather p-4 sm:p-7">
        {stacks.length === 0 && empty}
        <ul className="grid grid-cols-2 gap-x-3 gap-y-6 max-sm:py-2 sm:grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] sm:[--zoom:3]">
          {stacks.map((stack) => {
            const many = Math.min(stack.amount, MAX_OPENED_AT_ONCE);
            return (
              <li key={stack.item.asset} className="flex flex-col items-center px-1">
                <div id={stack.item.asset}>
                  <ItemTile item={stack.item} count={stack.amount} />
                </div>
                <p className="mb-2 text-xs text-muted sm:flex-1">
                  {t("holds", { count: stack.cards })}
                </p>
                <div className="flex justify-center gap-1.5 max-sm:w-full max-sm:flex-col">
                  {openButton(stack, 1, t("open"))}
                  {many > 1 && openButton(stack, many, t("openMany", { count: many }))}
                </div>
              </li>
            );
          })}
        </ul>
      </div>
      {opening && (
        <OpeningStage opening={opening} onClose={() => setOpening(null)}>
          {failure && <Failure code={failure} />}
          {sameAgain && openButton(sameAgain, 1, t("again", { count: sameAgain.amount }))}
        </OpeningStage>
      )}
    </>
  );
}
