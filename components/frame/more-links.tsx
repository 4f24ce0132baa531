import { useEffect, useRef, useState, type ReactNode } from "react";

interface Props {
  label: string;
  className: string | undefined;
  /** Whether one of the links leads to this page. */
  isCurrent: boolean;
  /** Called only while the menu is open, so the server never renders the links. */
  links: () => ReactNode;
}

export function MoreLinks({ label, className, isCurrent, links }: Props) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isInMenu = (target: unknown) => target instanceof Node && menu.current?.contains(target);
    // The focus goes back to the button if the link that has it is about to be removed.
    const close = () => {
      if (isInMenu(document.activeElement)) button.current?.focus();
      setOpen(false);
    };
    const closeIfOutside = ({ target }: Event) =>
      target !== button.current && !isInMenu(target) && setOpen(false);
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("click", ({ target }) => isInMenu(target) && close(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    addEventListener("popstate", close, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button
        ref={button}
        className={className}
        aria-expanded={isOpen}
        data-current={isCurrent || undefined}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
      </button>
      {isOpen && (
        <div ref={menu} className="more-links">
          {links()}
        </div>
      )}
    </>
  );
}
