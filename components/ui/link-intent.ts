import { isPlainClick } from "./clicks";

/** The pointer rests on a link once it has stayed within this distance for this long. */
const REST = { px: 8, ms: 50 };
/** Longer than the pause between two presses of a Tab key that is held down. */
const FOCUS_MS = 80;

export const linkOf = ({ target }: Event): HTMLAnchorElement | null =>
  target instanceof Element ? target.closest("a") : null;

/**
 * Calls `onIntent` with a link that is likely to be followed: the pointer rests on it, the keyboard
 * stops on it, or it is pressed. A pointer that sweeps over links calls nothing. Returns a function
 * that stops watching.
 */
export function watchIntent(onIntent: (link: HTMLAnchorElement) => void): () => void {
  let timer: number | undefined;
  let spot: { link: HTMLAnchorElement | null; x: number; y: number } | undefined;

  function waitOn(link: HTMLAnchorElement | null, ms: number) {
    clearTimeout(timer);
    if (link) timer = window.setTimeout(() => link.matches(":hover, :focus") && onIntent(link), ms);
  }
  function onMove(event: PointerEvent) {
    if (event.pointerType === "touch") return;
    const [link, x, y] = [linkOf(event), event.clientX, event.clientY];
    if (spot?.link === link && Math.hypot(x - spot.x, y - spot.y) < REST.px) return;
    spot = { link, x, y };
    waitOn(link, REST.ms);
  }
  function onPress(event: PointerEvent) {
    const link = linkOf(event);
    if (link && isPlainClick(event)) onIntent(link);
  }
  function onFocus(event: FocusEvent) {
    const link = linkOf(event);
    if (link?.matches(":focus-visible")) waitOn(link, FOCUS_MS);
  }

  const watching = new AbortController();
  const options = { passive: true, signal: watching.signal };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerdown", onPress, options);
  addEventListener("focusin", onFocus, options);
  addEventListener("click", () => clearTimeout(timer), options);
  return () => {
    watching.abort();
    clearTimeout(timer);
  };
}
