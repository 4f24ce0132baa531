import { useTranslations } from "next-intl";
import { memo, useEffect, useMemo, useRef, useState } from "react";
import { ItemCaption } from "@/components/cards/item-tile";
import { backAddress } from "@/lib/core/art/addresses";
import type { Opening, PulledCard } from "./opening";
import { playChime, playTear } from "./sounds";
import { timeline } from "./timeline";

export function NewBadge() {
  const t = useTranslations("opening");
  return (
    <span className="badge absolute -top-2 -left-2 -rotate-6 bg-gold text-night shadow">
      {t("new")}
    </span>
  );
}

export function zoomFor(cards: number): string {
  if (cards === 1) return "[--zoom:5]";
  return cards <= 5
    ? "[--zoom:2] md:[--zoom:3] xl:[--zoom:4]"
    : cards <= 10
      ? "[--zoom:2] lg:[--zoom:3]"
      : "[--zoom:2]";
}

type FlipState = "down" | "glowing" | "shown";

const Flip = memo(function Flip({
  card,
  isNew,
  state,
}: {
  card: PulledCard;
  isNew: boolean;
  state: FlipState;
}) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (state === "glowing") item.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [state]);
  return (
    <li ref={item} className="grid w-[calc(44px*var(--zoom))] scroll-m-20 content-start gap-2">
      <div className="flip" data-state={state} data-rarity={card.rarity}>
        <div className="flip-faces">
          <img
            src={backAddress(state === "down" ? null : card.rarity)}
            alt=""
            className="card-art"
          />
          <img src={card.art} alt="" className="card-art" />
        </div>
        {state === "shown" && isNew && <NewBadge />}
      </div>
      <div className={state === "shown" ? "" : "invisible"}>
        <ItemCaption item={card} />
      </div>
    </li>
  );
});

export function Reveal({ opening, onEnd }: { opening: Opening; onEnd: () => void }) {
  const pulls = useMemo(
    () =>
      opening.pulls.flatMap(({ card, isNew }) =>
        opening.cards[card] ? [{ card: opening.cards[card], isNew }] : [],
      ),
    [opening],
  );
  const beats = useMemo(() => timeline(pulls.map(({ card }) => card.rarity)), [pulls]);
  const [position, setPosition] = useState(0);
  const beat = beats[position];

  useEffect(() => {
    if (!beat) return onEnd();
    if (beat.phase === "tear") playTear();
    const before = beats[position - 1];
    const flipped = before?.phase === "cards" && before.glowing ? pulls[before.shown] : undefined;
    // When many cards flip quickly, only new ones chime. A chime for each would just be noise.
    if (flipped && (beat.ms > 100 || flipped.isNew)) playChime(flipped.card.rarity);
    const timer = setTimeout(() => setPosition(position + 1), beat.ms);
    return () => clearTimeout(timer);
  }, [beat, beats, position, pulls, onEnd]);

  if (!beat) return null;
  if (beat.phase !== "cards") {
    return (
      <div className="wrapper relative m-auto [--zoom:5]" data-phase={beat.phase}>
        <img src={opening.wrapper.art} alt="" className="card-art wrapper-body" />
        <img src={opening.wrapper.art} alt="" className="card-art wrapper-seam absolute inset-0" />
      </div>
    );
  }
  const stateOf = (index: number): FlipState =>
    index < beat.shown ? "shown" : index === beat.shown && beat.glowing ? "glowing" : "down";
  return (
    <ul className={`m-auto flex max-w-5xl flex-wrap justify-center gap-5 ${zoomFor(pulls.length)}`}>
      {pulls.map((pull, index) => (
        <Flip key={index} {...pull} state={stateOf(index)} />
      ))}
    </ul>
  );
}
