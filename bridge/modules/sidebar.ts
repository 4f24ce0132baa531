import type { Bridge } from "../context";

const holding = new WeakSet<Bridge>();

/** Says that a module needs the sidebar on every player's screen for a while, or no longer does. */
export function holdSidebar(bridge: Bridge, isHeld: boolean): void {
  if (isHeld) holding.add(bridge);
  else holding.delete(bridge);
}

/** A team's sidebar hides everyone's, so a module that shows one takes it down meanwhile. */
export const isSidebarHeld = (bridge: Bridge): boolean => holding.has(bridge);
