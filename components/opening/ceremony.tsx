import { useTranslations } from "next-intl";
import { useEffect, useMemo, useRef, useState, type CSSProperties } from "react";
import { RarityLabel } from "@/components/cards/rarity-label";
import { Spectacle } from "@/components/ui/spectacle";
import { StyledText, textOf } from "@/components/ui/styled-text";
import { isShowstopper } from "@/lib/features/packs/prestige";
import { DealtCard, type CardState } from "./dealt-card";
import { deckOf } from "./deck";
import type { Draw, Opening } from "./opening";
import { SealedPack } from "./sealed-pack";
import { useCeremony } from "./use-ceremony";
import { useSwipe } from "./use-swipe";

const TEAR_PX = 200;
const THROW_PX = 150;

function Verdict({ draw: { card, isNew } }: { draw: Draw }) {
  const t = useTranslations("opening");
  const feat = card.rarity !== "LEGENDARY" ? "holo" : card.holo ? "both" : "legendary";
  return (
    <>
      <span className="sr-only">{`${textOf(card.name)}, ${isNew ? `${t("new")}, ` : ""}`}</span>
      {isShowstopper(card) ? (
        <span className="headline">{t(`great.${feat}`)}</span>
      ) : (
        <span className="text-xl">
          <RarityLabel rarity={card.rarity} />
        </span>
      )}
    </>
  );
}

/** The part of an opening that the player plays: tearing the pack, then going through its cards. */
export function Ceremony({ opening, onEnd }: { opening: Opening; onEnd: () => void }) {
  const t = useTranslations("opening");
  const deck = useMemo(() => deckOf(opening.draws), [opening]);
  const { phase, index, isLocked, advance } = useCeremony(deck, onEnd);
  const [direction, setDirection] = useState(1);
  const isWrapped = phase === "sealed" || phase === "torn";
  const gestures = useSwipe(isWrapped ? TEAR_PX : THROW_PX, (towards) => {
    if (phase === "sealed" || phase === "shown") setDirection(towards);
    advance();
  });
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);

  const faceUp = phase === "landing" || phase === "shown" ? deck[index] : undefined;
  const isLast = index === deck.length - 1;
  const step = isWrapped ? "tear" : !faceUp ? "turn" : isLast ? "finish" : "next";
  function stateOf(place: number): CardState {
    if (isWrapped || place > index) return "next";
    return place < index ? "gone" : faceUp ? "shown" : "glowing";
  }

  return (
    <div
      className="ceremony"
      data-phase={phase}
      style={{ "--towards": direction } as CSSProperties}
    >
      {faceUp && isShowstopper(faceUp.card) && <Spectacle isRainbow={faceUp.card.holo === true} />}
      <button
        ref={button}
        aria-label={t(`steps.${step}`)}
        aria-disabled={isLocked}
        className="ceremony-button"
        {...gestures}
      />
      <p role="status" className="ceremony-title">
        {faceUp && <Verdict draw={faceUp} />}
        {phase === "sealed" && (
          <span className="text-xl font-extrabold">
            <StyledText text={opening.wrapper.name} />
          </span>
        )}
      </p>
      <div aria-hidden className="ceremony-table">
        {deck.map(
          (draw, place) =>
            Math.abs(place - index) <= 1 && (
              <DealtCard key={place} draw={draw} state={stateOf(place)} />
            ),
        )}
        {isWrapped && <SealedPack art={opening.wrapper.art} best={deck.at(-1)?.card} />}
      </div>
      <div className="ceremony-foot">
        {!isWrapped && deck.length > 1 && (
          <span
            role="img"
            aria-label={t("position", { card: index + 1, count: deck.length })}
            className="flex gap-1.5"
          >
            {deck.map(({ card }, place) => (
              <i
                key={place}
                className="pip"
                data-rarity={place < index + Number(!!faceUp) ? card.rarity : undefined}
              />
            ))}
          </span>
        )}
        {phase === "sealed" && <p className="text-base">{t("tearHint")}</p>}
        {!isWrapped && <p className={phase === "shown" ? "" : "invisible"}>{t("nextHint")}</p>}
      </div>
    </div>
  );
}
