"use client";

import type { CSSProperties, PointerEvent } from "react";

function follow({ currentTarget: area, clientX, clientY }: PointerEvent<HTMLElement>) {
  const card = area.firstElementChild;
  if (!(card instanceof HTMLElement) || matchMedia("(prefers-reduced-motion: reduce)").matches)
    return;
  // Measured on the wrapper, which does not tilt.
  const { left, top, width, height } = area.getBoundingClientRect();
  const toUnit = (share: number) => String(Math.max(-1, Math.min(1, share * 2 - 1)));
  card.style.setProperty("--x", toUnit((clientX - left) / width));
  card.style.setProperty("--y", toUnit((clientY - top) / height));
  card.dataset.pointed = "";
}

function release({ currentTarget: { firstElementChild: card } }: PointerEvent<HTMLElement>) {
  if (!(card instanceof HTMLElement)) return;
  card.style.removeProperty("--x");
  card.style.removeProperty("--y");
  delete card.dataset.pointed;
}

/**
 * A card that leans towards the pointer. A holo's foil moves with it. Show only one at a time on a
 * page.
 */
export function TiltCard({ art, name, holo }: { art: string; name: string; holo: boolean }) {
  return (
    <div onPointerMove={follow} onPointerLeave={release} className="touch-pan-y">
      <div
        className="tilt"
        data-holo={holo || undefined}
        style={{ "--art": `url(${art})` } as CSSProperties}
      >
        <img src={art} alt={name} draggable={false} className="card-art" />
      </div>
    </div>
  );
}
