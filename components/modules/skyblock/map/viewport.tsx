"use client";

import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import { Maximize, Minus, Plus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { CSSProperties, FocusEvent, KeyboardEvent, ReactNode } from "react";
import type { Area } from "@/lib/modules/skyblock/world/grid";
import { IconButton } from "@/module-kit/ui";

/** In pixels for each block. */
const MOST_ZOOM = 24;
const NAMES_FROM_ZOOM = 0.6;
const BLOCKS_FROM_ZOOM = 1.5;
const STEP = { zoom: 1.6, pixels: 80 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  /** All that there is to see. */
  world: Area;
  /** What to show first. The view moves only when `subject` changes, never on a refresh. */
  focus: Area;
  subject: string;
  /** The distance between two islands, which is all the room that a name has. */
  pitch: number;
  labels: Record<"map" | "zoomIn" | "zoomOut" | "showAll", string>;
  /** What stays in place over the map. */
  overlay: ReactNode;
  /** Placed in the world's own coordinates, with one pixel for each block. */
  children: ReactNode;
}

function fitting({ clientWidth, clientHeight }: HTMLElement, { minX, minZ, maxX, maxZ }: Area) {
  const scale = Math.min(clientWidth / (maxX - minX), clientHeight / (maxZ - minZ), MOST_ZOOM);
  return zoomIdentity
    .translate(clientWidth / 2, clientHeight / 2)
    .scale(scale)
    .translate(-(minX + maxX) / 2, -(minZ + maxZ) / 2);
}

type Move = D3ZoomEvent<HTMLDivElement, unknown>;

/** Resizing hundreds of names takes too long for each frame, so they may be this far off their size. */
const LOOSE_WHILE_MOVING = 0.3;

function show(pane: HTMLElement, { x, y, k }: ZoomTransform, tolerance: number): void {
  const style = pane.querySelector<HTMLElement>(".sky-plane")?.style;
  style?.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`);
  if (Math.abs(Number(style?.getPropertyValue("--pixel")) * k - 1) <= tolerance) return;
  style?.setProperty("--pixel", `${1 / k}`);
  pane.dataset.zoom = k < NAMES_FROM_ZOOM ? "far" : k < BLOCKS_FROM_ZOOM ? "middle" : "near";
}

/** A window on the map, which moves with a mouse, fingers or the keyboard. */
export function Viewport({ world, focus, subject, pitch, labels, overlay, children }: Props) {
  const pane = useRef<HTMLDivElement>(null);
  const shownSubject = useRef<string>(undefined);
  const [mover] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(4).touchable(true));

  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    const slack = (world.maxX - world.minX) / 4;
    mover
      .scaleExtent([fitting(element, world).k * 0.8, MOST_ZOOM])
      .translateExtent([
        [world.minX - slack, world.minZ - slack],
        [world.maxX + slack, world.maxZ + slack],
      ])
      .on("zoom", ({ transform }: Move) => show(element, transform, LOOSE_WHILE_MOVING))
      .on("end", ({ transform }: Move) => show(element, transform, 0));
    select(element).call(mover);
    if (shownSubject.current !== subject) mover.transform(select(element), fitting(element, focus));
    shownSubject.current = subject;
  }, [mover, world, focus, subject]);

  function zoomBy(factor: number) {
    if (pane.current) mover.scaleBy(select(pane.current), factor);
  }

  function panBy(right: number, down: number) {
    if (!pane.current) return;
    const { k } = zoomTransform(pane.current);
    mover.translateBy(select(pane.current), right / k, down / k);
  }

  function showAll() {
    if (pane.current) mover.transform(select(pane.current), fitting(pane.current, world));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) panBy(arrow[0] * STEP.pixels, arrow[1] * STEP.pixels);
    else if (event.key === "+" || event.key === "=") zoomBy(STEP.zoom);
    else if (event.key === "-") zoomBy(1 / STEP.zoom);
    else return;
    event.preventDefault();
  }

  /** The Tab key can reach an island that is out of sight. */
  function followFocus({ target, currentTarget }: FocusEvent) {
    if (!target.matches("a:focus-visible")) return;
    const [from, to] = [target.getBoundingClientRect(), currentTarget.getBoundingClientRect()];
    panBy(
      (to.left + to.right - from.left - from.right) / 2,
      (to.top + to.bottom - from.top - from.bottom) / 2,
    );
  }

  return (
    <div className="sky-map" data-theme="dark">
      <div
        ref={pane}
        role="group"
        aria-label={labels.map}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={followFocus}
        className="sky-pane"
      >
        <div className="sky-plane" style={{ "--pitch": `${pitch}px` } as CSSProperties}>
          {children}
        </div>
      </div>
      {overlay}
      <div className="absolute right-2 bottom-12 grid gap-1">
        <IconButton label={labels.zoomIn} icon={Plus} onClick={() => zoomBy(STEP.zoom)} />
        <IconButton label={labels.zoomOut} icon={Minus} onClick={() => zoomBy(1 / STEP.zoom)} />
        <IconButton label={labels.showAll} icon={Maximize} onClick={showAll} />
      </div>
    </div>
  );
}
