const IN_RESERVE = 20;
const A_SECOND = 2;

/**
 * A quiet site has no need to show a page that is a second old. This allowance lets it render a few
 * shared pages anew although it has a copy. Returns a function that takes one render, if any is left.
 */
export function spareRenders(): () => boolean {
  let [left, countedMs] = [IN_RESERVE, performance.now()];
  return () => {
    const nowMs = performance.now();
    left = Math.min(IN_RESERVE, left + ((nowMs - countedMs) / 1000) * A_SECOND);
    countedMs = nowMs;
    if (left < 1) return false;
    left--;
    return true;
  };
}
