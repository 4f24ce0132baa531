import { useEffect, useEffectEvent, useRef, type TouchEvent } from "react";

const SWIPE_PX = 50;

/**
 * Flips pages with the arrow keys, and with a swipe on the element that gets the returned handlers.
 */
export function usePageGestures(flip: (direction: 1 | -1) => void) {
  const start = useRef<{ x: number; y: number } | null>(null);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isTyping || hasModifier || document.querySelector("dialog[open]")) return;
    if (event.key === "ArrowRight") flip(1);
    if (event.key === "ArrowLeft") flip(-1);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return {
    onTouchStart: ({ touches }: TouchEvent) => {
      const touch = touches.length === 1 ? touches[0] : undefined;
      start.current = touch ? { x: touch.clientX, y: touch.clientY } : null;
    },
    onTouchEnd: ({ changedTouches }: TouchEvent) => {
      const touch = changedTouches[0];
      if (!touch || !start.current) return;
      const across = touch.clientX - start.current.x;
      const down = touch.clientY - start.current.y;
      if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) flip(across < 0 ? 1 : -1);
    },
  };
}
