import { createContext, use, useId, type ReactNode } from "react";
import type { Place } from "@/lib/content/catalog/finding";
import { isError, type Problem } from "@/lib/content/config/load-config";
import { useFieldTexts, type FieldNode } from "./field-node";
import { IdleNote } from "./idle-fields";

const FOCUS_AFTER_MS = 150;

/** Scrolls to a field and focuses it, after a short delay that lets its form render. */
export function focusField(place: Place): void {
  setTimeout(() => {
    const frame = place
      .map((_, depth) =>
        document.querySelector(`[data-place="${CSS.escape(place.slice(0, depth + 1).join("."))}"]`),
      )
      .findLast(Boolean);
    frame?.scrollIntoView({ block: "center" });
    frame?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
  }, FOCUS_AFTER_MS);
}

export function FieldProblems({ problems }: { problems: readonly Problem[] }) {
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()].map(
    (problem) => (
      <p
        key={problem.message}
        className={`col-span-full text-sm wrap-anywhere ${isError(problem) ? "text-bad" : "text-gold"}`}
      >
        {problem.message}
      </p>
    ),
  );
}

/** Inside a table, holds the row's name. Fields in a row show no label and no hint. */
export const TableRow = createContext<string | null>(null);

/** The attributes that tie a control to its frame's label and notes. */
export interface ControlProps {
  id: string;
  "aria-labelledby": string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface Props {
  node: FieldNode;
  problems: readonly Problem[];
  /** Whether the field takes a whole row of the form. */
  isWide?: boolean;
  /** Why the typed text has not been saved. Unlike problems, it is shown in a table too. */
  refusal?: string;
  /** A note about the value that may surprise the admin, such as that the default applies. */
  notice?: string;
  /** Shown below the field's own problems and hint. */
  below?: ReactNode;
  children: (control: ControlProps) => ReactNode;
}

export function FieldFrame({ node, problems, isWide, refusal, notice, below, children }: Props) {
  const id = useId();
  const row = use(TableRow);
  const { label, hint } = useFieldTexts()(node.names);
  return (
    <div
      data-place={node.place.join(".")}
      className={`relative grid min-w-0 grid-cols-1 content-start gap-1 ${isWide ? "col-span-full" : ""}`}
    >
      <label id={`${id}-label`} htmlFor={id} className={row ? "sr-only" : "text-sm font-bold"}>
        {row ? `${label}, ${row}` : label}
      </label>
      {children({
        id,
        "aria-labelledby": `${id}-label`,
        "aria-describedby": `${id}-notes`,
        "aria-invalid": refusal !== undefined || problems.some(isError),
      })}
      <div id={`${id}-notes`} className="grid gap-1 empty:hidden">
        {refusal && (
          <p
            role="alert"
            className={`text-bad ${row ? "w-0 min-w-full text-xs whitespace-nowrap" : "text-sm"}`}
          >
            {refusal}
          </p>
        )}
        {notice && (
          <p role="status" className="text-sm text-gold">
            {notice}
          </p>
        )}
        {!row && <FieldProblems problems={problems} />}
        {hint && !row && <p className="text-xs text-muted">{hint}</p>}
        {!row && <IdleNote node={node} />}
      </div>
      {below}
    </div>
  );
}
