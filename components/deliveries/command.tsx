import type { ReactNode } from "react";

/** Renders the `<command>` tag of a message, which marks something to type in the game's chat. */
export const command = (text: ReactNode) => (
  <kbd className="rounded bg-night px-1.5 py-0.5 font-mono text-[0.85em] whitespace-nowrap text-ink select-all">
    {text}
  </kbd>
);
