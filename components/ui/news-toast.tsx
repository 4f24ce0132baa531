import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { CloseButton } from "./close-button";
import { showAsPopover } from "./toast";
import { useTopLayer } from "./use-top-layer";

interface Props {
  label?: string;
  shownMs: number;
  onClose: () => void;
  children: ReactNode;
}

/** A toast that holds links. It goes away by itself, unless it has the pointer or the focus. */
export function NewsToast({ label, shownMs, onClose, children }: Props) {
  const [isBeingRead, setBeingRead] = useState(false);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (isBeingRead) return;
    const timer = setTimeout(close, shownMs);
    return () => clearTimeout(timer);
  }, [isBeingRead, shownMs]);
  return createPortal(
    <section
      popover="manual"
      ref={showAsPopover}
      aria-label={label}
      onPointerEnter={() => setBeingRead(true)}
      onPointerLeave={() => setBeingRead(false)}
      onFocus={() => setBeingRead(true)}
      onBlur={() => setBeingRead(false)}
      className="reward-toast panel"
    >
      <div role="alert" className="grid max-h-[40dvh] flex-1 overflow-y-auto">
        {children}
      </div>
      <CloseButton onClick={onClose} className="m-1.5" />
    </section>,
    useTopLayer(),
  );
}
