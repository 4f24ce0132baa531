import { GLASS, INHERIT, MAX_PERCENT } from "./settings";

const PERCENT = /^(-?\d+|\d{1,3}(?:\s\d{3})+)\s*%?$/;
// At most two decimals: a percent is whole, and "1,000x" could be a thousand times.
const MULTIPLIER = /^(?=[.,]?\d)(\d*)(?:[.,](\d{1,2}))?$/;
const TIMES_SIGN = /^[x×*]|[x×*]$/i;

function readMultiplier(text: string): number | undefined {
  const [, whole, decimals = ""] = MULTIPLIER.exec(text.replace(TIMES_SIGN, "").trim()) ?? [];
  if (whole === undefined) return undefined;
  // Reject "0x". A percent of 0 means "inherit", which is not what someone who types "0x" wants.
  return Number(whole + decimals.padEnd(2, "0")) || undefined;
}

/**
 * Parses a percent as people type it: `150`, `150 %` or `1.5x`. Empty text means "inherit". Returns
 * undefined if the text is not valid.
 */
export function readPercent(typed: string): number | undefined {
  const text = typed.trim().replace("−", "-");
  if (text === "") return INHERIT;
  const digits = PERCENT.exec(text)?.[1]?.replace(/\s/g, "");
  const percent = TIMES_SIGN.test(text) ? readMultiplier(text) : digits && Number(digits);
  if (typeof percent !== "number" || percent < GLASS || percent > MAX_PERCENT) return undefined;
  return percent || INHERIT;
}
