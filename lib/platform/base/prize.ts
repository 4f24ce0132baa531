import type { RefusalCode } from "./refusal";

/** A prize from one of a module's contests, as the inbox and the history tell of it. */
export interface Prize {
  /** The id of the module. */
  module: string;
  /** The id of the contest in that module. */
  contest: string;
  /** The contest's title, or empty if it has none. */
  title: string;
  /** The winner's rank. Null for a prize stored by release 0.1.0, which did not record it. */
  place: number | null;
  /** Set if the prize could not be paid, to the reason why. */
  withheld?: RefusalCode | undefined;
}

/**
 * Reads the prize from the detail of a reward operation. For the core's own rewards, `module` holds
 * the kind of reward, such as "milestone", and not a module's id.
 */
export function prizeIn(detail: Record<string, string | number | boolean>): Prize | null {
  const { reward, subject, title = "", place } = detail;
  if (typeof reward !== "string") return null;
  return {
    module: reward,
    contest: String(subject),
    title: String(title),
    place: typeof place === "number" ? place : null,
  };
}
