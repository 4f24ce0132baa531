import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { readPercent } from "@/lib/modules/durability/read-percent";
import { INHERIT } from "@/lib/modules/durability/settings";
import { useTyping } from "@/module-kit/editor";

/** Matches an unfinished "-1", "x2" or "1.5x". It is not an error while the input has the focus. */
const UNFINISHED = /^([-−x×*]|[x×*]?\d*[.,])$/i;

interface Props {
  label: string;
  value: number;
  onChange: (percent: number) => void;
}

/** The error message is a sibling of the input, and takes a full line of the parent grid or row. */
export function PercentInput({ label, value, onChange }: Props) {
  const t = useTranslations("durability");
  const id = useId();
  const [hasFocus, setFocus] = useState(false);
  function save(typed: string) {
    const percent = readPercent(typed) ?? value;
    if (percent !== value) onChange(percent);
  }
  const isPercent = (typed: string) => readPercent(typed) !== undefined;
  const typing = useTyping(value === INHERIT ? "" : String(value), save, isPercent);
  const text = typing.value;
  const isInvalid = !isPercent(text) && !(hasFocus && UNFINISHED.test(text));
  const hasUnit = text !== "" && !/[%x×*]/i.test(text);
  return (
    <>
      <div className="relative w-24 shrink-0">
        <input
          {...typing}
          ref={(input) => input?.setCustomValidity(isPercent(text) ? "" : t("badPercent"))}
          aria-label={label}
          aria-invalid={isInvalid}
          aria-describedby={isInvalid ? id : undefined}
          placeholder={t("inherit")}
          autoComplete="off"
          className={`input px-2 text-right tabular-nums ${hasUnit ? "pr-6" : ""}`}
          onFocus={() => setFocus(true)}
          onBlur={() => {
            setFocus(false);
            typing.onBlur();
          }}
        />
        {hasUnit && (
          <span
            aria-hidden
            className="pointer-events-none absolute inset-y-0 right-2 flex items-center text-muted"
          >
            %
          </span>
        )}
      </div>
      {isInvalid && (
        <p id={id} role="alert" className="order-last col-span-full w-full py-1 text-xs text-bad">
          {t("badPercent")}
        </p>
      )}
    </>
  );
}
