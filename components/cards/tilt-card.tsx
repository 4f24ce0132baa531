"use client";

import type { CSSProperties, PointerEvent, ReactNode } from "react";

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

interface Props {
  art: string;
  name: string;
  holo: boolean;
  /** What is printed over the picture. */
  children?: ReactNode;
}

/** A card that leans towards the pointer. A holo's foil moves with it. */
export function TiltCard({ art, name, holo, children }: Props) {
  return (
    <div onPointerMove={follow} onPointerLeave={release} className="w-fit touch-pan-y">
      <div className="tilt" data-holo={holo || undefined}>
        <img src={art} alt={name} draggable={false} className="card-art" />
        <span className="tilt-light" style={{ "--art": `url(${art})` } as CSSProperties} />
        {children}
      </div>
    </div>
  );
}
