import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import { DEFAULT_FILE } from "@/lib/modules/goods/default-file";
import { GOODS_FILE, NUMBERS } from "@/lib/modules/goods/file";
import { setValue, useEditor, useTyping, type ModuleEditor } from "@/module-kit/editor";
import { Field, Notice, Section, SelectField } from "@/module-kit/ui";
import { BanList } from "./ban-list";

const { name: FILE } = GOODS_FILE;

type Change = (key: string, value: unknown) => void;

function NumberField(props: { name: keyof typeof NUMBERS; value: number; change: Change }) {
  const { name, value, change } = props;
  const t = useTranslations();
  const [min, max, usual] = NUMBERS[name];
  const fits = (text: string) => /^\d+$/.test(text.trim()) && +text >= min && +text <= max;
  const input = useTyping(String(value), (text) => change(name, text ? Number(text) : usual), fits);
  const isWrong = input.value.trim() !== "" && !fits(input.value);
  const fault = <span className="text-bad">{t("common.wholeNumber", { min, max })}</span>;
  return (
    <Field
      {...input}
      label={t(`goods.editor.${name}.label`)}
      hint={isWrong ? fault : t(`goods.editor.${name}.hint`)}
      aria-invalid={isWrong}
      inputMode="numeric"
      autoComplete="off"
    />
  );
}

const PANEL = "panel grid grid-cols-1 items-start gap-4 p-4 @xl:grid-cols-2";

function Form() {
  const t = useTranslations("goods.editor");
  const locale = useLocale();
  const { files, edit } = useEditor();
  const text = files[FILE] ?? DEFAULT_FILE;
  const settings = useMemo(() => GOODS_FILE.read(text), [text]);
  const problems = useMemo(() => GOODS_FILE.check(text, locale), [text, locale]);
  const change: Change = (key, value) =>
    edit((all) => ({ ...all, [FILE]: setValue(FILE, all[FILE] ?? DEFAULT_FILE, key, value) }), {
      topic: `${FILE} ${key}`,
    });
  const numbers = (...names: (keyof typeof NUMBERS)[]) =>
    names.map((name) => <NumberField key={name} {...{ name, change }} value={settings[name]} />);
  return (
    <div className="grid grid-cols-1 gap-6">
      <Section title={t("selling")} lead={t("sellingLead")}>
        <div className={PANEL}>
          {numbers("listing_hours")}
          <SelectField
            label={t("currency.label")}
            value={settings.currency}
            options={[
              ["money", t("currency.money")],
              ["dust", t("currency.dust")],
            ]}
            onChange={({ target }) => change("currency", target.value)}
          />
        </div>
      </Section>
      <Section title={t("bans")} lead={t("bansLead")}>
        <BanList banned={settings.banned} set={(banned) => change("banned", banned)} />
      </Section>
      <ul aria-live="polite" className="rounded-lg border border-seam empty:hidden">
        {problems.map(({ severity, message }, index) => (
          <Notice key={index} tone={severity === "error" ? "bad" : "warning"}>
            {message}
          </Notice>
        ))}
      </ul>
      <Section title={t("limits")}>
        <div className={PANEL}>
          {numbers(
            "vault_slots",
            "daily_kilobytes",
            "max_kilobytes",
            "max_nesting",
            "save_seconds",
          )}
        </div>
      </Section>
    </div>
  );
}

const editors: ModuleEditor[] = [{ file: GOODS_FILE, template: DEFAULT_FILE, Form }];

export default editors;
