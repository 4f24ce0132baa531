import type { RefusalCode } from "./refusal";

/** A prize from one of a module's contests, as the inbox and the history tell of it. */
export interface Prize {
  /** The id of the module. */
  module: string;
  /** The id of the contest in that module. */
  contest: string;
  /** Empty if the contest has none. */
  title: string;
  /** Null for a prize of the first release, which did not record it. */
  place: number | null;
  /** Why it could not be paid, if it was not. */
  withheld?: RefusalCode | undefined;
}

/** The prize that a reward's operation records. `module` is no module's id for the core's own rewards. */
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
