import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent } from "react";

/** A press that moves less than this is a tap. */
const SLACK_PX = 12;
/** A swipe that is let go after this share of its length still counts. */
const ENOUGH = 0.35;
/** A click that comes this soon after a release belongs to the same press. */
const CLICK_DELAY_MS = 400;

/**
 * Returns the props of a button that acts on a tap, a key, or a sideways swipe of `lengthPx`. During
 * a swipe, `--swipe` on the button's parent goes from 0 to 1 rightwards, or to -1 leftwards. `act`
 * is given the direction.
 */
export function useSwipe(lengthPx: number, act: (direction: 1 | -1) => void) {
  const press = useRef({ fromX: 0, isDown: false, hasSwiped: false });
  const releasedAt = useRef(-Infinity);
  const shareOf = ({ clientX }: PointerEvent) => (clientX - press.current.fromX) / lengthPx;

  function end(event: PointerEvent<HTMLElement>, counts: boolean) {
    press.current.isDown = false;
    event.currentTarget.parentElement?.removeAttribute("data-swiping");
    event.currentTarget.parentElement?.style.removeProperty("--swipe");
    if (counts) act(shareOf(event) > 0 ? 1 : -1);
  }

  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (!event.isPrimary || event.button !== 0) return;
      press.current = { fromX: event.clientX, isDown: true, hasSwiped: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      if (!event.isPrimary || !press.current.isDown) return;
      const share = shareOf(event);
      if (Math.abs(share) * lengthPx > SLACK_PX) press.current.hasSwiped = true;
      if (Math.abs(share) >= 1) return end(event, true);
      event.currentTarget.parentElement?.setAttribute("data-swiping", share > 0 ? "right" : "left");
      event.currentTarget.parentElement?.style.setProperty("--swipe", share.toFixed(3));
    },
    onPointerUp(event: PointerEvent<HTMLElement>) {
      releasedAt.current = event.timeStamp;
      if (!event.isPrimary || !press.current.isDown) return;
      end(event, !press.current.hasSwiped || Math.abs(shareOf(event)) >= ENOUGH);
    },
    onPointerCancel: (event: PointerEvent<HTMLElement>) => end(event, false),
    // A tap acts on its release, because a browser may send no click for one that follows a fast
    // swipe. This handler is for keys and screen readers.
    onClick({ timeStamp }: MouseEvent) {
      if (timeStamp - releasedAt.current > CLICK_DELAY_MS) act(-1);
    },
    onKeyDown(event: KeyboardEvent) {
      // A key that is held down would rush through every card, and then open another pack.
      if (event.repeat) event.preventDefault();
      else if (event.key === "ArrowRight") act(1);
      else if (event.key === "ArrowLeft") act(-1);
    },
  };
}
