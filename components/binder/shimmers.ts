import type { PocketView } from "./pocket-view";

/** Whether a pocket holds at least one holo, in the holo binder or in the classic one. */
export const shimmers = ({ owned, holos }: PocketView, isHoloBinder: boolean): boolean =>
  Boolean(isHoloBinder ? owned : holos);
