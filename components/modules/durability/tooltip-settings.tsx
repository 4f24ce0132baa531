import { useTranslations } from "next-intl";
import { tooltipFigure } from "@/lib/modules/durability/effective";
import { TOOLTIP_FORMATS, valueOf } from "@/lib/modules/durability/settings";
import { Checkbox, Section, SelectField } from "@/module-kit/ui";
import type { DurabilityFile } from "./use-file";

const EXAMPLES = [200, 50];
const RULES = ["percent", "inherit", "order", "world"] as const;

export function TooltipSettings({ file }: { file: DurabilityFile }) {
  const t = useTranslations("durability");
  const formats = TOOLTIP_FORMATS.map((format) => {
    const figures = EXAMPLES.map((percent) => tooltipFigure(percent, format)).join(", ");
    return [format, `${t(`tooltip.${format}`)} (${figures})`] as const;
  });
  return (
    <div className="grid grid-cols-1 gap-4">
      <Section title={t("tooltip.title")} className="panel p-4">
        <Checkbox
          label={t("tooltip.show")}
          className="text-sm"
          checked={valueOf(file.values, "showTooltip") === true}
          onChange={({ target }) => file.set("showTooltip", target.checked)}
        />
        <SelectField
          label={t("tooltip.format")}
          options={formats}
          value={String(valueOf(file.values, "tooltipFormat"))}
          onChange={({ target }) => file.set("tooltipFormat", target.value)}
        />
        <p className="text-xs text-muted">{t("tooltip.formatHint")}</p>
      </Section>
      <Section title={t("how.title")} className="panel p-4">
        <ul className="grid list-disc gap-2 pl-4 text-sm text-muted">
          {RULES.map((rule) => (
            <li key={rule}>{t(`how.${rule}`)}</li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
