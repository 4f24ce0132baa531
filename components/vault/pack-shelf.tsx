"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CountBadge } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import type { Opening } from "@/components/opening/opening";
import { OpeningStage } from "@/components/opening/opening-stage";
import { useHoldRewards } from "@/components/progression/reward-watcher";
import { isRepeatClick } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { markHiddenEnds } from "@/components/ui/hidden-ends";
import { StyledText } from "@/components/ui/styled-text";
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
  useHoldRewards(isPending || opening !== null);

  const open = ({ item }: Stack, count: number) =>
    isPending || run({ asset: item.asset, count }, setOpening);

  function openButtons(stack: Stack, text: string) {
    const button = (count: number, label: string) => (
      <button
        className={`button px-3 whitespace-nowrap ${count === 1 ? "button-primary" : ""}`}
        aria-disabled={isPending}
        aria-describedby={stack.item.asset}
        onClick={(event) => isRepeatClick(event) || open(stack, count)}
      >
        {label}
      </button>
    );
    const many = Math.min(stack.amount, MAX_OPENED_AT_ONCE);
    return (
      <div className="flex gap-1.5 *:first:grow">
        {button(1, text)}
        {many > 1 && button(many, t("openMany", { count: many }))}
      </div>
    );
  }

  return (
    <>
      {failure && !opening && <Failure code={failure} />}
      <div className="leather p-2">
        {stacks.length === 0 && empty}
        <ul ref={markHiddenEnds} className="pack-shelf">
          {stacks.map((stack) => (
            <li key={stack.item.asset}>
              <span className="relative">
                {/* The Open button does the same for the keyboard. */}
                <img
                  src={stack.item.art}
                  alt=""
                  className="card-art cursor-pointer transition-transform hover:-rotate-3"
                  onClick={(event) => isRepeatClick(event) || open(stack, 1)}
                />
                <CountBadge count={stack.amount} />
              </span>
              <div className="grid flex-1">
                <b id={stack.item.asset} className="max-w-44 leading-tight wrap-anywhere">
                  <StyledText text={stack.item.name} />
                </b>
                <p className="mb-2 text-xs text-muted">{t("holds", { count: stack.cards })}</p>
                {openButtons(stack, t("open"))}
              </div>
            </li>
          ))}
        </ul>
      </div>
      {opening && (
        <OpeningStage opening={opening} isPending={isPending} onClose={() => setOpening(null)}>
          {failure && <Failure code={failure} />}
          {sameAgain && openButtons(sameAgain, t("again", { count: sameAgain.amount }))}
        </OpeningStage>
      )}
    </>
  );
}
