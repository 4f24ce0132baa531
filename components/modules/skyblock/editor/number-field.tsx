import { useLocale, useTranslations } from "next-intl";
import { DECIMALS, NUMBERS, STEPS } from "@/lib/modules/skyblock/config/numbers";
import { useTyping } from "@/module-kit/editor";
import type { Problem } from "@/module-kit/files";
import { Field } from "@/module-kit/ui";
import { problemsUnder, type Draft } from "./use-settings";

export const BOUNDS = { ...NUMBERS, ...DECIMALS };
export type NumberKey = keyof typeof BOUNDS;

export interface Range {
  min: number;
  max: number;
  /** Without one, the number may have two decimals. */
  step?: number | undefined;
}

/** The props of an input that saves a number as it is typed, and undefined once it is left blank. */
export function useNumberInput(
  saved: number | undefined,
  { min, max, step }: Range,
  save: (value: number | undefined) => void,
) {
  const mark = useLocale() === "fr" ? "," : ".";
  const numberOf = (text: string) => Number(text.replace(",", "."));
  function fits(text: string) {
    const number = numberOf(text);
    const isWritten = (step ? /^-?\d+$/ : /^\d+(?:[.,]\d{0,2})?$/).test(text.trim());
    return isWritten && number >= min && number <= max && (!step || number % step === 0);
  }
  const shown = String(saved ?? "").replace(".", mark);
  const input = useTyping(shown, (text) => save(text ? numberOf(text) : undefined), fits);
  return {
    ...input,
    "aria-invalid": input.value.trim() !== "" && !fits(input.value),
    // A phone's keypad has no minus sign.
    inputMode: min < 0 ? "text" : step ? "numeric" : "decimal",
    autoComplete: "off",
  } as const;
}

interface BoundedProps {
  label: string;
  hint?: string;
  value: number;
  range: Range;
  problem?: Problem | undefined;
  save: (value: number | undefined) => void;
}

/** A number with its label. Its hint gives way to whatever is wrong with it. */
export function BoundedField({ label, hint, value, range, problem, save }: BoundedProps) {
  const t = useTranslations("skyblock.editor");
  const input = useNumberInput(value, range, save);
  const isWrong = input["aria-invalid"] || problem?.severity === "error";
  const fault = input["aria-invalid"]
    ? t("range", { ...range, step: range.step ?? 0 })
    : problem?.message;
  return (
    <Field
      {...input}
      aria-invalid={isWrong}
      label={label}
      hint={fault ? <span className={isWrong ? "text-bad" : "text-gold"}>{fault}</span> : hint}
    />
  );
}

export function NumberField({ name, draft }: { name: NumberKey; draft: Draft }) {
  const t = useTranslations("skyblock.editor");
  const [min, max, usual] = BOUNDS[name];
  const steps: Partial<Record<NumberKey, number>> = STEPS;
  return (
    <BoundedField
      label={t(`fields.${name}.label`)}
      hint={t(`fields.${name}.hint`)}
      value={draft.settings[name]}
      range={{ min, max, step: name in DECIMALS ? undefined : (steps[name] ?? 1) }}
      problem={problemsUnder(draft, name)[0]}
      save={(value) => draft.change(name, value ?? usual)}
    />
  );
}

export const NumberFields = ({ names, draft }: { names: NumberKey[]; draft: Draft }) =>
  names.map((name) => <NumberField key={name} {...{ name, draft }} />);

/** A number in a row of a list, whose label is only for screen readers. */
export function SmallNumber({ label, value, range, save }: Omit<BoundedProps, "hint" | "problem">) {
  const t = useTranslations("skyblock.editor");
  const input = useNumberInput(value, range, save);
  const allowed = t("range", { ...range, step: range.step ?? 0 });
  return (
    <>
      <input {...input} aria-label={label} className="input w-16! px-2! text-right tabular-nums" />
      {input["aria-invalid"] && (
        <span role="alert" className="order-last basis-full text-xs text-bad">
          {allowed}
        </span>
      )}
    </>
  );
}
