import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Effective } from "@/lib/modules/durability/effective";
import { isCategory, KINDS, settingOf, valueOf } from "@/lib/modules/durability/settings";
import { PercentInput } from "./percent-input";
import type { DurabilityFile } from "./use-file";

// A wide container shows a table. In a narrow one, such as a phone, each row wraps onto several
// lines.
const ROW =
  "grid grid-cols-[6rem_1fr_1fr] items-center gap-x-2 px-3 @2xl:grid-cols-[minmax(0,1fr)_6rem_6.5rem_6.5rem_11rem] @2xl:gap-x-3";

export function SettingTable({ label, children }: { label: string; children: ReactNode }) {
  const t = useTranslations("durability");
  return (
    <div role="table" aria-label={label} className="panel @container text-sm">
      <div role="row" className={`${ROW} py-2 font-bold text-muted @max-2xl:sr-only`}>
        <span role="columnheader">{label}</span>
        {KINDS.map((kind) => (
          <span key={kind} role="columnheader" className="text-center">
            {t(`kind.${kind}`)}
          </span>
        ))}
        <span role="columnheader">{t("effective")}</span>
      </div>
      <div role="rowgroup" className="divide-y divide-seam/60 border-seam/60 @2xl:border-t">
        {children}
      </div>
    </div>
  );
}

function EffectiveValue({ effective, subject }: { effective: Effective; subject: string }) {
  const [t, format] = [useTranslations("durability"), useFormatter()];
  const { kind, percent, from } = effective;
  const tone = { percent: "", infinity: "text-good", singleUse: "text-bad" }[kind];
  const origin =
    from === subject
      ? t("from.itself")
      : from && isCategory(from)
        ? t("from.category", { name: t(`category.${from}`) })
        : t("from.game");
  return (
    <>
      <b className={`tabular-nums ${tone}`}>
        {kind === "percent"
          ? format.number(percent / 100, { style: "percent" })
          : t(`kind.${kind}`)}
      </b>{" "}
      <span className="text-xs text-muted @2xl:block">{origin}</span>
    </>
  );
}

interface Props {
  file: DurabilityFile;
  /** A category, or an item's id. */
  subject: string;
  /** The row's name for screen readers. */
  name: string;
  effective: Effective;
  className?: string;
  children: ReactNode;
}

export function SettingRow({ file, subject, name, effective, className = "", children }: Props) {
  const t = useTranslations("durability");
  const isChanged = KINDS.some((kind) => file.isChanged(settingOf(kind, subject)));
  const percent = settingOf("percent", subject);
  return (
    <div
      role="row"
      aria-label={name}
      className={`${ROW} py-1.5 ${isChanged ? "shadow-[inset_3px_0_var(--color-accent)]" : ""} ${className}`}
    >
      <div role="rowheader" className="col-span-full min-w-0 @max-2xl:py-1 @2xl:col-span-1">
        {children}
        {isChanged && <span className="sr-only">{t("changed")}</span>}
      </div>
      <div role="cell" className="contents">
        <PercentInput
          label={`${t("kind.percent")}, ${name}`}
          value={Number(valueOf(file.values, percent))}
          onChange={(value) => file.set(percent, value)}
        />
      </div>
      {(["infinity", "singleUse"] as const).map((kind) => (
        <div key={kind} role="cell">
          <label className="flex min-h-10 cursor-pointer items-center gap-1.5 @2xl:justify-center">
            <input
              type="checkbox"
              aria-label={`${t(`kind.${kind}`)}, ${name}`}
              className="size-4 shrink-0"
              checked={valueOf(file.values, settingOf(kind, subject)) === true}
              onChange={({ target }) =>
                file.change({ set: [[settingOf(kind, subject), target.checked]] })
              }
            />
            <span className="text-xs leading-tight @2xl:hidden">{t(`kind.${kind}`)}</span>
          </label>
        </div>
      ))}
      <div role="cell" className="col-span-full leading-tight @max-2xl:py-1.5 @2xl:col-span-1">
        <EffectiveValue effective={effective} subject={subject} />
      </div>
    </div>
  );
}
