import type { ReactNode } from "react";

/** A row of large figures, each over its label. */
export function Figures({ figures }: { figures: (readonly [label: string, value: ReactNode])[] }) {
  return (
    <dl className="sky-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
