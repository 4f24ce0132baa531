import { useId, type ComponentProps, type ReactNode } from "react";
import { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";

type FieldProps = ComponentProps<"input"> & { label: string; hint?: ReactNode };

export function Field({ label, hint, className = "", ...input }: FieldProps) {
  const id = useId();
  return (
    <div className={`grid content-start gap-1 text-left ${className}`}>
      <label htmlFor={id} className="text-sm font-bold">
        {label}
      </label>
      <input
        id={id}
        className="input read-only:border-transparent read-only:text-muted"
        aria-describedby={hint ? `${id}-hint` : undefined}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

type SelectProps = ComponentProps<"select"> & {
  label: string;
  options: readonly (readonly [value: string, text: string])[];
};

/** `label` is only for screen readers. In a filter bar, the first option explains the field. */
export function Select({ label, options, className = "", ...select }: SelectProps) {
  return (
    <select aria-label={label} className={`input ${className}`} {...select}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SelectField({ className = "", ...select }: SelectProps) {
  const id = useId();
  return (
    <div className={`grid content-start gap-1 text-left ${className}`}>
      <label htmlFor={id} className="text-sm font-bold">
        {select.label}
      </label>
      <Select id={id} {...select} />
    </div>
  );
}

export function SearchField({ label, className = "", ...input }: Omit<FieldProps, "hint">) {
  return (
    <input
      type="search"
      name="q"
      aria-label={label}
      placeholder={label}
      maxLength={MAX_SEARCH_LENGTH}
      autoComplete="off"
      className={`input ${className}`}
      {...input}
    />
  );
}

export function Checkbox({ label, className = "", ...input }: Omit<FieldProps, "hint">) {
  return (
    <label
      className={`flex min-h-10 cursor-pointer items-center gap-2 px-1 font-bold ${className}`}
    >
      <input type="checkbox" value="1" className="size-4 shrink-0" {...input} />
      {label}
    </label>
  );
}
