import { useFormatter, useTranslations } from "next-intl";
import { MAX_PRODUCTS } from "@/lib/modules/skyblock/config/products";
import { MAX_WARNING_HOURS, MAX_WARNINGS } from "@/lib/modules/skyblock/config/schema";
import { SPECIALISATIONS } from "@/lib/modules/skyblock/world/work";
import { useTyping } from "@/module-kit/editor";
import { distinct } from "@/module-kit/shared";
import { Field, Section } from "@/module-kit/ui";
import { Chips } from "./lists";
import { NumberField, NumberFields } from "./number-field";
import { PANEL, Problems } from "./parts";
import type { TopicProps } from "./topic-props";
import { problemsUnder, type Draft } from "./use-settings";

const STACK = 64;

const hoursIn = (text: string) =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);

function areHours(text: string): boolean {
  const all = hoursIn(text);
  const fits = (hours: number) =>
    Number.isInteger(hours) && hours > 0 && hours <= MAX_WARNING_HOURS;
  return all.length <= MAX_WARNINGS && all.every(fits);
}

function WarningsField({ draft }: { draft: Draft }) {
  const t = useTranslations("skyblock.editor.seasons");
  const format = useFormatter();
  const all = draft.settings.season_warning_hours;
  const save = (text: string) => draft.change("season_warning_hours", distinct(hoursIn(text)));
  const input = useTyping(all.join(", "), save, areHours);
  const spans = all.map((hours) => {
    const [count, unit] = hours % 24 === 0 ? [hours / 24, "day"] : [hours, "hour"];
    return format.number(count, { style: "unit", unit, unitDisplay: "long" });
  });
  const isWrong = !areHours(input.value);
  return (
    <Field
      {...input}
      aria-invalid={isWrong}
      autoComplete="off"
      label={t("warnings")}
      className="@3xl:col-span-2"
      hint={
        isWrong ? (
          <span className="text-bad">{t("badWarnings", { most: MAX_WARNINGS })}</span>
        ) : (
          t("announced", { count: all.length, list: spans.join(", ") })
        )
      }
    />
  );
}

export function SeasonsTopic({ draft, looks }: TopicProps) {
  const t = useTranslations("skyblock");
  const { bonus_percent, extra_bonus_percent, max_bonus_percent } = draft.settings;
  const perStack = (percent: number) => (STACK * Math.min(percent, max_bonus_percent)) / 100;
  const gains = {
    own: perStack(bonus_percent + extra_bonus_percent),
    other: perStack(extra_bonus_percent),
  };
  return (
    <>
      <Section title={t("editor.seasons.title")} lead={t("editor.seasons.lead")}>
        <div className={PANEL}>
          <NumberField name="season_days" draft={draft} />
          <WarningsField draft={draft} />
        </div>
        <Problems problems={problemsUnder(draft, "season_warning_hours")} />
      </Section>
      <Section title={t("editor.bonus.title")} lead={t("editor.bonus.lead", gains)}>
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["bonus_percent", "extra_bonus_percent", "max_bonus_percent"]}
          />
          <NumberFields draft={draft} names={["bonus_per_minute", "bonus_pay_minutes"]} />
        </div>
      </Section>
      <Section title={t("editor.products.title")} lead={t("editor.products.lead")}>
        {SPECIALISATIONS.map((one) => (
          <div key={one} className="panel grid grid-cols-1 gap-3 p-4">
            <Chips
              title={t(`seasons.specialisations.${one}`)}
              addLabel={t("editor.products.add")}
              ids={draft.written.products[one]}
              most={MAX_PRODUCTS}
              kind={looks.item}
              save={(ids) => draft.change(`products.${one}`, ids, `${one} ${ids.length}`)}
            />
            <Problems problems={problemsUnder(draft, "products", one)} />
          </div>
        ))}
      </Section>
    </>
  );
}
