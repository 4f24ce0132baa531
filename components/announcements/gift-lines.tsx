import { Plus, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { Field } from "@/components/ui/fields";
import type { Narrowed } from "@/components/ui/narrow-options";
import { NarrowedSelect, OptionSearch } from "@/components/ui/option-search";
import { MAX_GIFT_STACKS } from "@/lib/admin/outreach/limits";
import { parsePrice } from "@/lib/platform/base/price";
import type { Locale } from "@/lib/platform/i18n/locales";

export interface GiftLine {
  key: number;
  asset: string;
  /** Kept with the line, since a search may take its item out of the options. */
  name: string;
  typed: string;
}

const unitOf = (asset: string) => (asset === "money" ? "money" : "dust");

/** Items are counted like dust, and money is typed with its cents. Null if it is no amount. */
export const amountOf = ({ asset, typed }: GiftLine, locale: Locale) =>
  parsePrice(typed, unitOf(asset), locale);

export function nextLine(lines: readonly GiftLine[], { options }: Narrowed): GiftLine {
  const unused = options.find(([asset]) => !lines.some((line) => line.asset === asset));
  const [asset = "", name = ""] = unused ?? [];
  return { key: (lines.at(-1)?.key ?? 0) + 1, asset, name, typed: "1" };
}

interface Props {
  lines: readonly GiftLine[];
  items: Narrowed;
  onChange: (lines: GiftLine[]) => void;
}

export function GiftLines({ lines, items, onChange }: Props) {
  const [t, locale] = [useTranslations(), useLocale()];
  const change = (line: GiftLine, changes: Partial<GiftLine>) =>
    onChange(lines.map((one) => (one === line ? { ...one, ...changes } : one)));
  const choose = (line: GiftLine, asset: string) =>
    change(line, { asset, name: items.options.find(([one]) => one === asset)?.[1] ?? asset });
  const isTaken = (asset: string, line: GiftLine) =>
    lines.some((other) => other !== line && other.asset === asset);
  const added = nextLine(lines, items);
  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-3">
      <legend className="mb-2 font-extrabold">{t("giveaways.what")}</legend>
      {items.isLong && <OptionSearch isEmpty={items.options.length === 0} />}
      {lines.map((line) => {
        const fault = amountOf(line, locale) ? "" : t(`common.priceRule.${unitOf(line.asset)}`);
        return (
          <div key={line.key} className="grid grid-cols-[minmax(0,1fr)_5.5rem_auto] gap-x-2">
            <NarrowedSelect
              label={t("giveaways.item")}
              value={line.asset}
              options={items.options.filter(([asset]) => !isTaken(asset, line))}
              onChange={(event) => choose(line, event.target.value)}
            />
            <Field
              ref={(input) => input?.setCustomValidity(fault)}
              label={t("common.quantity")}
              inputMode="decimal"
              autoComplete="off"
              aria-invalid={fault !== ""}
              value={line.typed}
              onChange={(event) => change(line, { typed: event.target.value })}
            />
            <button
              type="button"
              className="button button-icon self-end"
              aria-label={t("giveaways.removeLine", { name: line.name })}
              disabled={lines.length === 1}
              onClick={() => onChange(lines.filter((one) => one !== line))}
            >
              <X size={16} />
            </button>
            {fault && line.typed && <p className="col-span-full mt-1 text-xs text-bad">{fault}</p>}
          </div>
        );
      })}
      {lines.length < MAX_GIFT_STACKS && added.asset && (
        <button
          type="button"
          className="button justify-self-start"
          onClick={() => onChange([...lines, added])}
        >
          <Plus size={16} aria-hidden /> {t("giveaways.addLine")}
        </button>
      )}
    </fieldset>
  );
}
