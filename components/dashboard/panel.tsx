import type { ReactNode } from "react";

interface Props {
  title: string;
  /** How the panel's figures are defined. */
  note: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, note, className = "", children }: Props) {
  return (
    <section aria-label={title} className={`panel flex min-w-0 flex-col gap-3 p-4 ${className}`}>
      <h3 className="-mb-2 font-sans text-sm font-bold text-muted">{title}</h3>
      {children}
      <p className="text-xs text-muted">{note}</p>
    </section>
  );
}

/** Panels side by side, and one under the other on a narrow screen. */
export function PanelRow({ children }: { children: ReactNode }) {
  return (
    <div className="grid auto-cols-fr grid-cols-1 gap-4 lg:grid-flow-col lg:grid-cols-none">
      {children}
    </div>
  );
}
