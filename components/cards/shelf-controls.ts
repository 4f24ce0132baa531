import type { ReactNode } from "react";

/** What goes above and below one page of items. */
export interface ShelfControls {
  filters: ReactNode;
  /** The pager, or a note that nothing matches. */
  footer: ReactNode;
}
