import { useTranslations } from "next-intl";

interface Props {
  name: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** An amount that is sent on Enter or on leaving the field, since each change is a step of a trade. */
export function TypedAmount({ name, value, max, onChange }: Props) {
  const t = useTranslations("common");

  function send(field: HTMLInputElement) {
    const digits = field.value.replace(/\s/g, "");
    const amount = /^\d*$/.test(digits) ? Math.min(Number(digits), max) : value;
    // If the change is refused, the field must not go on showing it.
    field.value = String(value);
    if (amount !== value) onChange(amount);
  }

  return (
    <input
      key={value}
      defaultValue={value}
      inputMode="numeric"
      autoComplete="off"
      aria-label={`${t("quantity")} · ${name}`}
      className={`input mx-0.5 h-8 min-h-0 w-11 min-w-0 px-0 text-center text-sm font-extrabold ${value > 0 ? "text-accent" : "text-muted"}`}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => send(target)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && send(currentTarget)}
    />
  );
}
