"use client";

import type { ReactNode } from "react";
import { toast, useCommand } from "@/module-kit/ui";
import { choose } from "./actions";

interface Props {
  input: { match: number; team?: number | null };
  /** The message for each failure code, already translated by the page. */
  failures: Record<string, string>;
  label?: string;
  className?: string;
  children: ReactNode;
}

export function TeamButton({ input, failures, label, className = "", children }: Props) {
  const { run, isPending } = useCommand(choose, (code) =>
    toast(failures[code] ?? failures.internal_error ?? code, true),
  );
  return (
    <button
      type="button"
      aria-label={label}
      aria-disabled={isPending}
      className={`button ${className}`}
      onClick={({ detail: clicks }) => isPending || clicks > 1 || run(input)}
    >
      {children}
    </button>
  );
}
