import type { ReactNode } from "react";
import { ToneIcon, type Tone } from "@/module-kit/ui";

/** A sentence on the state of things, with an icon that says how serious it is. */
export function Note({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <p className="flex gap-2.5 rounded-xl border border-seam/70 bg-panel px-4 py-2.5 text-sm">
      <ToneIcon tone={tone} />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </p>
  );
}
