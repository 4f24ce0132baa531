import { useEffect, useEffectEvent, useState } from "react";
import { isShowstopper } from "@/lib/features/packs/prestige";
import type { Rarity } from "@/lib/platform/base/rarity";
import type { Draw, PulledCard } from "./opening";
import { playChime, playRise, playSlide, playTear } from "./sounds";

export type Phase = "sealed" | "torn" | "glowing" | "landing" | "shown";

const TEAR_MS = 900;
const GLOW_MS: Record<Rarity, number> = { COMMON: 450, RARE: 750, EPIC: 1100, LEGENDARY: 1600 };
/** A great find cannot be dismissed for this long, or a player who taps quickly would miss it. */
const LANDING_MS = 800;

/** How long a phase lasts. One that has no length waits for the player. */
function lengthOf(phase: Phase, card: PulledCard): number | undefined {
  if (phase === "glowing") return GLOW_MS[isShowstopper(card) ? "LEGENDARY" : card.rarity];
  return phase === "torn" ? TEAR_MS : phase === "landing" ? LANDING_MS : undefined;
}

/** Steps through an opening: the pack is torn, then each card glows face down and turns over. */
export function useCeremony(deck: readonly Draw[], onEnd: () => void) {
  const [{ phase, index }, setStep] = useState({ phase: "sealed" as Phase, index: 0 });
  const card = deck[index]?.card;

  function deal(next: number) {
    const dealt = deck[next]?.card;
    if (!dealt) return onEnd();
    playSlide();
    if (isShowstopper(dealt)) playRise();
    setStep({ phase: "glowing", index: next });
  }

  function advance() {
    if (phase === "torn") return deal(0);
    if (phase === "shown" || !card) return deal(index + 1);
    if (phase === "sealed") playTear();
    if (phase === "glowing") playChime(isShowstopper(card) ? "LEGENDARY" : card.rarity);
    const isLanding = phase === "glowing" && isShowstopper(card);
    setStep({ phase: phase === "sealed" ? "torn" : isLanding ? "landing" : "shown", index });
  }

  const onTime = useEffectEvent(advance);
  const lengthMs = card && lengthOf(phase, card);
  useEffect(() => {
    if (lengthMs === undefined) return;
    const timer = setTimeout(onTime, lengthMs);
    return () => clearTimeout(timer);
  }, [phase, index, lengthMs]);

  const isLocked = phase === "torn" || phase === "landing";
  return { phase, index, isLocked, advance: () => isLocked || advance() };
}
