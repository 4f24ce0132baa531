import type { ReactNode } from "react";

/** Says why a filter does not do what was typed. */
export function FilterNotice({ children }: { children: ReactNode }) {
  return (
    <p role="alert" className="col-span-full text-sm text-bad">
      {children}
    </p>
  );
}
