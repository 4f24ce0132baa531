"use client";

import { useEffect, useState } from "react";

const SHOWN_MS = 5000;
const FAILURE_SHOWN_MS = 10_000;

interface Toast {
  text: string;
  isFailure: boolean;
}

let show: (toast: Toast) => void = () => {};

/** Shows a brief message. Use it for an action whose button may be gone when the result arrives. */
export const toast = (text: string, isFailure = false): void => show({ text, isFailure });

export function showAsPopover(element: HTMLElement | null) {
  element?.showPopover();
  return () => element?.hidePopover();
}

export function Toaster() {
  const [current, setCurrent] = useState<Toast | null>(null);
  useEffect(() => {
    show = setCurrent;
    const timer = setTimeout(
      () => setCurrent(null),
      current?.isFailure ? FAILURE_SHOWN_MS : SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div role="status">
      {current && (
        <p
          // Only a popover can be drawn over an open dialog, and it must be shown after the dialog.
          popover="manual"
          ref={(element) => showAsPopover(element)}
          className={`toast ${current.isFailure ? "border-bad text-bad" : "border-good text-good"}`}
        >
          {current.text}
        </p>
      )}
    </div>
  );
}
