import { structuredPatch, type StructuredPatchHunk } from "diff";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { MAX_CHANGED_LINES } from "@/lib/content/config/line-hunks";

const MAX_LINES_SHOWN = 1500;

const TONES: Record<string, string> = { "+": "bg-good/15 text-good", "-": "bg-bad/15 text-bad" };

function numbered({ oldStart, newStart, lines }: StructuredPatchHunk, position: number) {
  let [before, after] = [oldStart, newStart];
  return lines
    .filter((line) => !line.startsWith("\\"))
    .map((line, index) => {
      const sign = line.charAt(0);
      const number = sign === "-" ? before : after;
      if (sign !== "+") before++;
      if (sign !== "-") after++;
      return { sign, number, text: line.slice(1), followsGap: position > 0 && index === 0 };
    });
}

interface Props {
  name: string;
  before: string | undefined;
  after: string | undefined;
}

export function FileDiff({ name, before = "", after = "" }: Props) {
  const t = useTranslations("diff");
  const lines = useMemo(() => {
    const options = { context: 3, maxEditLength: MAX_CHANGED_LINES, stripTrailingCr: true };
    return structuredPatch("", "", before, after, "", "", options)?.hunks.flatMap(numbered);
  }, [before, after]);
  const count = (sign: string) => lines?.filter((line) => line.sign === sign).length ?? 0;
  const hidden = (lines?.length ?? 0) - MAX_LINES_SHOWN;
  const remark = !lines ? t("rewritten") : lines.length === 0 && t("sameLines");
  return (
    <figure className="min-w-0 overflow-hidden rounded-lg border border-seam bg-night text-left">
      <figcaption className="flex gap-3 border-b border-seam bg-felt px-3 py-1.5 text-sm font-bold">
        <span className="mr-auto font-mono wrap-anywhere">{name}</span>
        {count("+") > 0 && <span className="text-good">+{count("+")}</span>}
        {count("-") > 0 && <span className="text-bad">−{count("-")}</span>}
      </figcaption>
      <div
        tabIndex={0}
        role="group"
        aria-label={t("changes", { name })}
        className="max-h-96 overflow-auto py-1 font-mono text-xs leading-5 -outline-offset-2"
      >
        {lines?.slice(0, MAX_LINES_SHOWN).map(({ sign, number, text, followsGap }, index) => (
          <div
            key={index}
            className={`flex pr-2 ${TONES[sign] ?? "text-muted"} ${followsGap ? "mt-1 border-t border-dashed border-seam pt-1" : ""}`}
          >
            <span className="w-11 shrink-0 pr-2 text-right text-muted select-none">{number}</span>
            <span className="w-4 shrink-0 select-none">{sign}</span>
            <span className="min-w-0 wrap-anywhere whitespace-pre-wrap">{text}</span>
          </div>
        ))}
        {(remark || hidden > 0) && (
          <p className="px-3 py-1 font-sans text-sm text-muted">
            {remark || t("more", { count: hidden })}
          </p>
        )}
      </div>
    </figure>
  );
}
