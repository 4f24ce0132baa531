import { useEffect, useRef, useState, type ReactNode } from "react";
import { CloseButton } from "@/components/ui/close-button";
import { rememberFocus } from "@/components/ui/keep-focus";

/** False until the browser has painted the component's first render. */
export function useHasPainted(): boolean {
  const [hasPainted, setPainted] = useState(false);
  useEffect(() => {
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => setPainted(true));
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return hasPainted;
}

interface Props {
  label: string;
  isModal: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A dialog on the whole screen. A modal makes the page behind it inert, which restyles all of that
 * page. So unlike `Modal`, this one can be painted first and become modal afterwards.
 */
export function InspectionFrame({ label, isModal, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    return opener instanceof HTMLElement ? rememberFocus(opener) : undefined;
  }, []);
  useEffect(() => {
    // `close()` would tell `onClose` that the player has closed the dialog.
    dialog.current?.removeAttribute("open");
    if (isModal) dialog.current?.showModal();
    else dialog.current?.show();
  }, [isModal]);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      className="inspection"
      // React bubbles `close` up from a nested dialog, which must not close this one.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onKeyDown={(event) => !isModal && event.key === "Escape" && onClose()}
    >
      <CloseButton
        onClick={onClose}
        className="clear-of-notch fixed top-1 right-1 sm:top-4 sm:right-4"
      />
      {children}
    </dialog>
  );
}
