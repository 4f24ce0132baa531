import { useTranslations } from "next-intl";
import { useEffect, useState, useTransition } from "react";
import { toast } from "@/components/ui/toast";
import type { Recyclable } from "@/lib/features/recycling/recyclables";
import { amountIn, type Stack } from "@/lib/platform/base/asset";
import { lookUpDuplicates, lookUpRecyclables } from "./actions";

/** `revision` is that of the vault when the card's figures were read. */
type Chosen = Recyclable & { amount: number; revision: string };

const RETRY_MS = 3000;
const NO_ANSWER = { ok: false, code: "network_error" } as const;

const among = (cards: readonly Recyclable[], { asset }: Pick<Stack, "asset">) =>
  cards.find((card) => card.asset === asset);

/**
 * The cards chosen for recycling, from any page of the vault. `revision` changes whenever the vault
 * or its worth does. The figures of the chosen cards that are not on this page are then read again.
 */
export function useRecyclingChoice(onPage: readonly Recyclable[], revision: string) {
  const tFailure = useTranslations("failure");
  const [wanted, setWanted] = useState<Chosen[]>([]);
  const [isAdding, startAdding] = useTransition();
  const [failures, setFailures] = useState(0);

  const latest = wanted.map((card) => {
    const shown = among(onPage, card);
    return shown ? { ...card, ...shown, revision } : card;
  });
  // Capped by what is held now, since the vault can change while the page is open.
  const chosen = latest
    .map((card) => ({ ...card, amount: Math.min(card.held, card.amount) }))
    .filter(({ amount }) => amount > 0);
  // This is text, so that the effect runs only when the list's content changes.
  const outdated = JSON.stringify(
    latest.filter((card) => card.revision !== revision).map(({ asset }) => asset),
  );

  useEffect(() => {
    const assets = JSON.parse(outdated) as string[];
    if (assets.length === 0) return;
    let isCurrent = true;
    let retry: number | undefined;
    void lookUpRecyclables(assets)
      .catch(() => NO_ANSWER)
      .then((answer) => {
        if (!isCurrent) return;
        if (!answer.ok)
          return void (retry = window.setTimeout(setFailures, RETRY_MS, failures + 1));
        const update = (card: Chosen) => ({
          ...card,
          held: 0,
          ...among(answer.value, card),
          revision,
        });
        setWanted((cards) =>
          cards.map((card) => (assets.includes(card.asset) ? update(card) : card)),
        );
      });
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  }, [outdated, revision, failures]);

  function choose(stacks: readonly Stack[]) {
    const known = [...chosen, ...onPage.map((card) => ({ ...card, revision }))];
    setWanted(
      stacks.flatMap(({ asset, amount }) => {
        const card = known.find((one) => one.asset === asset);
        return card ? [{ ...card, amount }] : [];
      }),
    );
  }

  const addDuplicates = () =>
    startAdding(async () => {
      const answer = await lookUpDuplicates().catch(() => NO_ANSWER);
      if (!answer.ok) return toast(tFailure(answer.code), true);
      setWanted((cards) => {
        const kept = cards.filter(({ asset, amount }) => amount > amountIn(answer.value, asset));
        const added = answer.value.filter((card) => !among(kept, card));
        return [...kept, ...added.map((card) => ({ ...card, revision }))];
      });
    });

  return { chosen, isUpToDate: outdated === "[]", choose, addDuplicates, isAdding };
}
