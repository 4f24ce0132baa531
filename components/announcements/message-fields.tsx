import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, type ComponentProps } from "react";
import { inOneLine, MAX_TEXT_LENGTH, type Texts } from "@/lib/core/announcements/wording";
import type { Locale } from "@/lib/platform/i18n/locales";

/** The texts as they will be sent. */
export const tidyTexts = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).map(([locale, text]) => [locale, inOneLine(text)]));

type FieldProps = ComponentProps<"textarea"> & { label: string; value: string; hint?: string };

function MessageField({ label, hint, ...field }: FieldProps) {
  const id = useId();
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="text-sm font-bold">
        {label}
      </label>
      <textarea
        id={id}
        rows={3}
        maxLength={MAX_TEXT_LENGTH}
        aria-describedby={`${id}-hint`}
        className="input field-sizing-content min-h-20 resize-none py-2 wrap-anywhere"
        {...field}
      />
      <p id={`${id}-hint`} className="flex justify-between gap-3 text-xs text-muted">
        <span>{hint}</span>
        <span className="shrink-0 tabular-nums">
          {field.value.length} / {MAX_TEXT_LENGTH}
        </span>
      </p>
    </div>
  );
}

interface Props {
  /** The server's language, which comes first. */
  main: Locale;
  texts: Texts;
  onChange: (texts: Texts) => void;
}

/** A message in the server's language, and in the other one if the admin adds it. */
export function MessageFields({ main, texts, onChange }: Props) {
  const t = useTranslations("announcements");
  const other = main === "fr" ? "en" : "fr";
  const [first = "", second] = [texts[main], texts[other]];
  const isBlank = first !== "" && inOneLine(first) === "";
  return (
    <>
      <MessageField
        ref={(field) => field?.setCustomValidity(isBlank ? t("blank") : "")}
        label={t(`message.${main}`)}
        hint={t("plainText")}
        lang={main}
        required
        value={first}
        onChange={(event) => onChange({ ...texts, [main]: event.target.value })}
      />
      {second === undefined ? (
        <button
          type="button"
          className="button justify-self-start"
          onClick={() => onChange({ ...texts, [other]: "" })}
        >
          <Plus size={16} aria-hidden /> {t(`addVersion.${other}`)}
        </button>
      ) : (
        <MessageField
          label={t(`message.${other}`)}
          hint={t("otherHint")}
          lang={other}
          // This field takes the place of the button that had the focus.
          autoFocus
          value={second}
          onChange={(event) => onChange({ ...texts, [other]: event.target.value })}
        />
      )}
    </>
  );
}
