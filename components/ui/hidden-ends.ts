/** Scroll positions are fractional, so an end counts as reached a little early. */
const SLACK_PX = 4;

/**
 * Keeps `data-hides` on a row that scrolls sideways, naming the ends that are out of sight. The
 * style sheet draws an arrow at each. Returns a function that stops, so it can be used as a `ref`.
 */
export function markHiddenEnds(row: HTMLElement | null): (() => void) | undefined {
  if (!row) return undefined;
  const mark = () => {
    const left = row.scrollLeft > SLACK_PX;
    const right = row.scrollWidth - row.clientWidth - row.scrollLeft > SLACK_PX;
    if (left || right) row.dataset.hides = left && right ? "left right" : left ? "left" : "right";
    else delete row.dataset.hides;
  };
  const [sizes, children] = [new ResizeObserver(mark), new MutationObserver(mark)];
  sizes.observe(row);
  children.observe(row, { childList: true, subtree: true, characterData: true });
  row.addEventListener("scroll", mark, { passive: true });
  return () => {
    sizes.disconnect();
    children.disconnect();
    row.removeEventListener("scroll", mark);
  };
}
