/** A bar in the colour of the faction around it. `share` runs from 0 to 1. */
export function Meter({ share, label }: { share: number; label?: string }) {
  // Rounded down, so that a full bar means finished.
  const percent = Math.floor(100 * Math.min(Math.max(share, 0), 1));
  const meaning = label
    ? { role: "progressbar", "aria-label": label, "aria-valuenow": percent }
    : { "aria-hidden": true };
  return (
    <div className={label ? "sky-meter" : "sky-meter h-1.5 p-0"} {...meaning}>
      <div hidden={share <= 0} style={{ width: `${percent}%` }} />
    </div>
  );
}
