"use client";

import {
  createContext,
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from "react";
import { CloseButton } from "./close-button";
import { rememberFocus } from "./keep-focus";

/**
 * True for the second click of a double click. That click lands on whatever the first one put under
 * the pointer, such as a dialog's Confirm button, so callers ignore it.
 */
export const isRepeatClick = (event: MouseEvent): boolean => event.detail > 1;

type ModalProps = Omit<ComponentProps<"dialog">, "onClose"> & {
  label: string;
  onClose: () => void;
};

/**
 * A modal that is open while it is rendered. The native `<dialog>` traps the focus and handles
 * Escape.
 */
export function Modal({ label, onClose, ...props }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    const giveFocusBack = opener instanceof HTMLElement ? rememberFocus(opener) : undefined;
    dialog.current?.showModal();
    return giveFocusBack;
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      // React bubbles `close` up from a nested dialog, which must not close this one.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      {...props}
    />
  );
}

/** Lets a form close the dialog that it is in. */
export const CloseDialog = createContext(() => {});

interface DialogProps {
  label: string;
  onClose: () => void;
  wide?: boolean;
  /** Keeps the dialog open when someone clicks outside it. */
  keptOpen?: boolean;
  children: ReactNode;
}

export function Dialog({ label, onClose, wide, keptOpen, children }: DialogProps) {
  return (
    <Modal
      label={label}
      onClose={onClose}
      onMouseDown={(event) =>
        event.target === event.currentTarget && !keptOpen && !isRepeatClick(event) && onClose()
      }
      className={`panel m-auto max-h-[calc(100dvh-1rem)] w-[calc(100vw-1rem)] overflow-x-hidden text-left text-ink shadow-2xl backdrop:bg-veil ${wide ? "max-w-3xl" : "max-w-md"}`}
    >
      <div className="relative p-5 sm:p-7">
        <CloseButton onClick={onClose} className="absolute top-2 right-2" />
        <CloseDialog value={onClose}>{children}</CloseDialog>
      </div>
    </Modal>
  );
}

export function TitledDialog({
  title,
  onClose,
  children,
}: Omit<DialogProps, "label"> & { title: string }) {
  return (
    <Dialog label={title} onClose={onClose}>
      <h2 className="mb-3 pr-8 font-sans text-xl font-extrabold">{title}</h2>
      {children}
    </Dialog>
  );
}

interface DialogButtonProps {
  text: ReactNode;
  title: string;
  /** The button's name for screen readers, where its text alone does not say what it acts on. */
  label?: string;
  className?: string;
  children: ReactNode;
}

export function DialogButton({ text, title, label, className = "", children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={label}
        className={`button ${className}`}
        onClick={() => setOpen(true)}
      >
        {text}
      </button>
      {isOpen && (
        <TitledDialog title={title} onClose={() => setOpen(false)}>
          {children}
        </TitledDialog>
      )}
    </>
  );
}
