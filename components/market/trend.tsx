import { useFormatter } from "next-intl";

/** The arrow and the sign say which way the price has moved, so the colour is never the only sign. */
export function Trend({ value }: { value: number }) {
  const format = useFormatter();
  const rounded = Math.round(value * 100) / 100;
  return (
    <span
      className={`whitespace-nowrap ${rounded > 0 ? "text-good" : rounded < 0 ? "text-bad" : ""}`}
    >
      {rounded !== 0 && (
        <span aria-hidden className="mr-1 text-[0.7em]">
          {rounded > 0 ? "▲" : "▼"}
        </span>
      )}
      {format.number(rounded, { style: "percent", signDisplay: "exceptZero" })}
    </span>
  );
}
