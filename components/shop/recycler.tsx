"use client";

import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import { ItemPicker, type Pickable } from "@/components/cards/item-picker";
import { ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import type { ShelfControls } from "@/components/cards/shelf-controls";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";
import type { Recyclable } from "@/lib/features/recycling/recyclables";
import { yieldOf } from "@/lib/features/recycling/yield";
import { amountIn, splitCard, type Stack } from "@/lib/platform/base/asset";
import { MAX_RECYCLED_STACKS, MAX_STACK } from "@/lib/platform/base/limits";
import { sum } from "@/lib/platform/base/lists";
import { RARITIES } from "@/lib/platform/base/rarity";
import { recycle } from "./actions";
import { useRecyclingChoice } from "./use-recycling-choice";

interface Result {
  dust: number;
  packs: Stack[];
}

function Outcome({ result, packs }: { result: Result; packs: ItemView[] }) {
  const t = useTranslations("recycle");
  const won = packs.filter(({ asset }) => amountIn(result.packs, asset) > 0);
  return (
    <div className="grid justify-items-center gap-5">
      <p className="text-4xl [&_img]:size-8">
        + <Amount currency="dust" value={result.dust} />
      </p>
      <ul className="flex flex-wrap justify-center gap-5 empty:hidden">
        {won.map((pack) => (
          <li key={pack.asset}>
            <ItemTile item={pack} count={amountIn(result.packs, pack.asset)} />
          </li>
        ))}
      </ul>
      {won.length > 0 ? (
        <Link href="/vault" className="button button-primary">
          {t("open")}
        </Link>
      ) : (
        <p className="text-muted">{t("noPacks")}</p>
      )}
    </div>
  );
}

interface Props {
  /** One page of the vault's cards. */
  cards: (Pickable & Recyclable)[];
  /** Null if the vault has no card. */
  controls: ShelfControls | null;
  revision: string;
  packs: ItemView[];
}

export function Recycler({ cards, controls, revision, packs }: Props) {
  const t = useTranslations();
  const format = useFormatter();
  const { chosen, isUpToDate, choose, addDuplicates, isAdding } = useRecyclingChoice(
    cards,
    revision,
  );
  const [step, setStep] = useState<"choose" | "confirm" | Result>("choose");

  const picked = chosen.map(({ asset, amount }) => ({ asset, amount }));
  const count = sum(chosen.map(({ amount }) => amount));
  const { dust, averagePacks: expected } = yieldOf(chosen);
  const isTooMany = count > MAX_STACK || chosen.length > MAX_RECYCLED_STACKS;
  const lastCopies = chosen.filter(({ amount, held }) => amount === held).length;
  const holos = sum(
    chosen.filter(({ asset }) => splitCard(asset)?.holo).map(({ amount }) => amount),
  );
  // The choice may span many pages and filters, so the confirmation says what is in it.
  const byRarity = RARITIES.map((rarity) => ({
    rarity,
    copies: sum(chosen.filter((card) => card.rarity === rarity).map(({ amount }) => amount)),
  })).filter(({ copies }) => copies > 0);

  function finish(result: Result) {
    choose([]);
    setStep(result);
  }

  return (
    <>
      {!controls ? (
        <EmptyState title={t("recycle.empty")} />
      ) : (
        <ItemPicker items={cards} controls={controls} picked={picked} onChange={choose}>
          <button className="button" aria-disabled={isAdding} onClick={addDuplicates}>
            {t("recycle.duplicates")}
          </button>
          <button className="button" aria-disabled={count === 0} onClick={() => choose([])}>
            {t("recycle.clear")}
          </button>
        </ItemPicker>
      )}
      {count > 0 && (
        <div className="panel sticky bottom-above-tabs z-10 flex items-center justify-between gap-3 border-accent/60 bg-night px-4 py-3 shadow-2xl">
          <p aria-live="polite" className="flex flex-wrap gap-x-4">
            <span className="font-bold">{t("recycle.chosen", { count })}</span>
            <Amount currency="dust" value={dust} />
            <span className="text-muted">{t("recycle.about", { count: expected })}</span>
          </p>
          <button className="button button-primary" onClick={() => setStep("confirm")}>
            {t("recycle.submit")}
          </button>
        </div>
      )}
      {step === "confirm" && (
        <TitledDialog title={t("recycle.confirmTitle")} onClose={() => setStep("choose")}>
          <CommandForm
            action={recycle}
            input={
              count > 0 && isUpToDate && !isTooMany
                ? { cards: picked, minDust: dust, minPacks: expected }
                : null
            }
            terms={[picked, dust, expected, lastCopies]}
            submit={t("recycle.submit")}
            onDone={finish}
          >
            <Facts
              rows={[
                [t("recycle.cards"), count],
                [t("item.dust"), <Amount key="dust" currency="dust" value={dust} />],
                [t("recycle.expected"), format.number(expected, { maximumFractionDigits: 2 })],
              ]}
            />
            <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
              {byRarity.map(({ rarity, copies }) => (
                <li key={rarity} data-rarity={rarity} className="rarity">
                  {t(`rarity.${rarity}`)} ×{format.number(copies)}
                </li>
              ))}
            </ul>
            {isTooMany && (
              <p role="alert" className="text-sm text-bad">
                {t("recycle.tooMany", { copies: MAX_STACK, cards: MAX_RECYCLED_STACKS })}
              </p>
            )}
            {lastCopies > 0 && (
              <p className="text-sm text-gold">{t("recycle.lastCopies", { count: lastCopies })}</p>
            )}
            {holos > 0 && (
              <p className="holo-text text-sm">{t("recycle.holos", { count: holos })}</p>
            )}
          </CommandForm>
        </TitledDialog>
      )}
      {typeof step === "object" && (
        <TitledDialog title={t("recycle.done")} onClose={() => setStep("choose")}>
          <Outcome result={step} packs={packs} />
        </TitledDialog>
      )}
    </>
  );
}
