import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { styledLines } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Language } from "@/lib/content/catalog/schema/translations";
import { readAt } from "@/lib/content/config/edit/places";
import {
  isTranslated,
  translatableTexts,
  type Translatable,
} from "@/lib/content/config/translatable";
import { useEditor } from "../draft/editor-context";
import { useFieldTexts } from "../fields/field-node";
import { TranslationField } from "../fields/translation-field";
import { useShowMore } from "../import-export/use-show-more";

function MissingTexts({ language, texts }: { language: Language; texts: Translatable[] }) {
  const labelOf = useFieldTexts();
  const { shown, more } = useShowMore(texts, 20);
  return (
    <>
      {shown.map((text) => {
        const key = text.place.join(".");
        return (
          <div key={key} className="grid grid-cols-1 gap-1 border-t border-seam/70 pt-3">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm font-bold">
              {labelOf(text.names).label}
              <span className="font-mono text-xs font-normal wrap-anywhere text-muted">{key}</span>
            </p>
            <p className="wrap-anywhere whitespace-pre-line">
              <StyledText text={styledLines([text.written].flat())} />
            </p>
            <TranslationField of={text} language={language} subject={key} isOffered />
          </div>
        );
      })}
      {more}
    </>
  );
}

export function LanguagePanel({ language, catalog }: { language: Language; catalog: Catalog }) {
  const t = useTranslations("editor.translations");
  const { files } = useEditor().checked;
  const texts = useMemo(
    () =>
      // A setting or a message that is not written has a default, which suits both languages.
      translatableTexts(catalog).filter(
        ({ place }) =>
          (place[0] !== "config" && place[0] !== "messages") || readAt(files ?? {}, place),
      ),
    [catalog, files],
  );
  const missing = texts.filter(({ place }) => !isTranslated(catalog, language, place));
  // The list is fixed when it opens, or each text would leave it at the first letter typed.
  const [listed, setListed] = useState<Translatable[] | null>(null);
  const name = t(`in.${language}`);
  return (
    <section aria-label={name} className="panel grid grid-cols-1 gap-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div>
          <h2 className="font-sans text-lg font-extrabold">{name}</h2>
          <p className="text-sm text-muted">
            {t("count", { done: texts.length - missing.length, total: texts.length })}
          </p>
        </div>
        {(listed ?? missing.length > 0) && (
          <button
            type="button"
            className="button"
            aria-expanded={listed !== null}
            onClick={() => setListed(listed ? null : missing)}
          >
            {listed ? t("hideMissing") : t("showMissing", { count: missing.length })}
          </button>
        )}
      </div>
      {listed && <MissingTexts language={language} texts={listed} />}
    </section>
  );
}
