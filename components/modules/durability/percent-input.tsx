import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { GLASS, INHERIT, MAX_PERCENT } from "@/lib/modules/durability/settings";

/** Undefined for what is no percent. Nothing at all means "inherit". */
function readPercent(typed: string): number | undefined {
  const text = typed.replace(/[\s%]/g, "").replace("−", "-");
  if (text === "") return INHERIT;
  const percent = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return percent >= GLASS && percent <= MAX_PERCENT ? percent || INHERIT : undefined;
}

interface Props {
  label: string;
  value: number;
  onChange: (percent: number) => void;
}

export function PercentInput({ label, value, onChange }: Props) {
  const t = useTranslations("durability");
  const id = useId();
  // What is being typed shows for as long as the value is the one that it left.
  const [typed, setTyped] = useState<{ text: string; left: number }>();
  const text = typed?.left === value ? typed.text : value === INHERIT ? "" : String(value);
  const isInvalid = text !== "-" && readPercent(text) === undefined;
  return (
    <div className="relative w-24 shrink-0">
      <input
        aria-label={label}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? id : undefined}
        placeholder={t("inherit")}
        autoComplete="off"
        maxLength={12}
        value={text}
        className={`input px-2 text-right tabular-nums ${text ? "pr-6" : ""}`}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          const percent = readPercent(target.value) ?? value;
          setTyped({ text: target.value, left: percent });
          if (percent !== value) onChange(percent);
        }}
      />
      {text && (
        <span
          aria-hidden
          className="pointer-events-none absolute inset-y-0 right-2 flex items-center text-muted"
        >
          %
        </span>
      )}
      {isInvalid && (
        <p
          id={id}
          role="alert"
          className="absolute top-full left-0 z-10 mt-1 w-56 rounded-lg border border-bad bg-night p-2 text-xs text-bad"
        >
          {t("badPercent")}
        </p>
      )}
    </div>
  );
}
