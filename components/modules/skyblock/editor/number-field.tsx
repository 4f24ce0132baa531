import { useLocale, useTranslations } from "next-intl";
import { DECIMALS, NUMBERS, STEPS } from "@/lib/modules/skyblock/config/numbers";
import { useTyping } from "@/module-kit/editor";
import { Field } from "@/module-kit/ui";
import type { Draft } from "./use-settings";

export const BOUNDS = { ...NUMBERS, ...DECIMALS };
export type NumberKey = keyof typeof BOUNDS;

interface Range {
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

export function NumberField({ name, draft }: { name: NumberKey; draft: Draft }) {
  const t = useTranslations("skyblock.editor");
  const [min, max, usual] = BOUNDS[name];
  const steps: Partial<Record<NumberKey, number>> = STEPS;
  const step = name in DECIMALS ? undefined : (steps[name] ?? 1);
  const input = useNumberInput(draft.settings[name], { min, max, step }, (value) =>
    draft.change(name, value ?? usual),
  );
  const problem = draft.problems.find(({ key }) => key === name);
  const isWrong = input["aria-invalid"] || problem?.severity === "error";
  const fault = input["aria-invalid"]
    ? t("range", { min, max, step: step ?? 0 })
    : problem?.message;
  return (
    <Field
      {...input}
      aria-invalid={isWrong}
      label={t(`fields.${name}.label`)}
      hint={
        fault ? (
          <span className={isWrong ? "text-bad" : "text-gold"}>{fault}</span>
        ) : (
          t(`fields.${name}.hint`)
        )
      }
    />
  );
}
