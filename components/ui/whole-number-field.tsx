"use client";

import { useTranslations } from "next-intl";
import { useState, type ComponentProps } from "react";
import { Field } from "./fields";

type Props = Omit<ComponentProps<typeof Field>, "min" | "max" | "value" | "defaultValue"> & {
  min: number;
  max: number;
  value?: string;
  defaultValue?: number;
};

/**
 * Keeps its form from being sent until it holds a whole number in the range. It is a text input,
 * because a browser's number input drops the keys that it dislikes: "1h" would become 1.
 */
export function WholeNumberField({ min, max, value, defaultValue, onChange, ...field }: Props) {
  const t = useTranslations("common");
  const [own, setOwn] = useState(String(defaultValue ?? ""));
  const text = value ?? own;
  const isValid = /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max;
  const fault = isValid ? "" : t("wholeNumber", { min, max });
  return (
    <Field
      {...field}
      ref={(input) => input?.setCustomValidity(fault)}
      inputMode="numeric"
      autoComplete="off"
      aria-invalid={!isValid}
      hint={fault && text !== "" ? <span className="text-bad">{fault}</span> : field.hint}
      value={text}
      onChange={(event) => {
        setOwn(event.target.value);
        onChange?.(event);
      }}
    />
  );
}
