// The pieces that the groups of settings are made of.
import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { ProblemMark } from "@/module-kit/editor";
import type { Problem } from "@/module-kit/files";
import { Checkbox, Notice } from "@/module-kit/ui";
import type { Look } from "./use-looks";
import type { Draft } from "./use-settings";

export const PANEL =
  "panel grid grid-cols-1 items-start gap-4 p-4 @md:grid-cols-2 @3xl:grid-cols-3";

const MOST_PROBLEMS = 10;

export function Problems({ problems }: { problems: Problem[] }) {
  return (
    <ul aria-live="polite" className="rounded-lg border border-seam empty:hidden">
      {problems.slice(0, MOST_PROBLEMS).map(({ severity, message }, index) => (
        <Notice key={index} tone={severity === "error" ? "bad" : "warning"}>
          {message}
        </Notice>
      ))}
    </ul>
  );
}

type SwitchKey = "coins_with_cash_outs" | "war_breaks_bridges" | "sidebar" | "action_bar";

export function Switch({ name, draft }: { name: SwitchKey; draft: Draft }) {
  const t = useTranslations("skyblock.editor.switches");
  const id = useId();
  return (
    <div>
      <Checkbox
        label={t(`${name}.label`)}
        aria-describedby={id}
        checked={draft.settings[name]}
        onChange={({ target }) => draft.change(name, target.checked)}
      />
      <p id={id} className="pl-7 text-xs text-muted">
        {t(`${name}.hint`)}
      </p>
    </div>
  );
}

export const Picture = ({ look, className = "size-9" }: { look: Look; className?: string }) => (
  <img
    src={look.picture}
    alt=""
    loading="lazy"
    className={`shrink-0 object-contain ${className}`}
  />
);

interface FoldProps {
  title: string;
  summary: string;
  /** What it gives, so that the closed rows can be compared at a glance. */
  looks: Look[];
  problems: Problem[];
  startsOpen?: boolean;
  children: ReactNode;
}

const MOST_PICTURES = 8;

/** One row of a long list, which opens on its form. */
export function Fold({ title, summary, looks, problems, startsOpen, children }: FoldProps) {
  return (
    <details className="panel group" open={startsOpen}>
      <summary className="flex min-h-14 cursor-pointer list-none items-center gap-3 px-4 py-2">
        <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <span className="grid leading-tight">
            <b>{title}</b>
            <span className="text-xs text-muted">{summary}</span>
          </span>
          <span className="flex gap-1">
            {looks.slice(0, MOST_PICTURES).map((look, at) => (
              <Picture key={at} look={look} className="size-7" />
            ))}
          </span>
        </span>
        <ProblemMark problems={problems} />
        <ChevronDown size={18} className="shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 border-t border-seam p-4">{children}</div>
    </details>
  );
}
