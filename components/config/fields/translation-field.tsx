import { useTranslations } from "next-intl";
import { use, useId, useState } from "react";
import type { Language } from "@/lib/content/catalog/schema/translations";
import { readAt, setAt } from "@/lib/content/config/edit/places";
import { removeTranslation, translationOf } from "@/lib/content/config/edit/translations";
import { isError } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
import { FieldProblems, TableRow } from "./field-frame";
import { isUnder, type FieldNode } from "./field-node";
import { MarkupInput } from "./markup-input";
import { useLines } from "./use-lines";

interface Props {
  /** The text to translate. */
  of: Pick<FieldNode, "place" | "shape">;
  language: Language;
  /** The text's own label, which tells screen readers one translation from the next. */
  subject: string;
  isOffered: boolean;
}

function TranslationInput({ of, language, subject, onFocus }: Props & { onFocus: () => void }) {
  const t = useTranslations("editor.translations");
  const id = useId();
  const isInTable = use(TableRow) !== null;
  const { files, problems: all, edit } = useEditor();
  const place = translationOf(of.place, language);
  const problems = all.filter((problem) => isUnder(place, problem));
  const { typing } = useLines(of.shape.type === "array", readAt(files, place), (text) =>
    edit((now) => (text.length > 0 ? setAt(now, [[place, text]]) : removeTranslation(now, place)), {
      topic: place.join("."),
    }),
  );
  const control = {
    id,
    onFocus,
    lang: language.toLowerCase(),
    placeholder: t("none"),
    "aria-describedby": `${id}-notes`,
    "aria-invalid": problems.some(isError),
  };
  return (
    <div
      data-place={place.join(".")}
      className={`relative grid grid-cols-1 gap-1 ${isInTable ? "" : "mt-1 border-l-2 border-thread/50 pl-3"}`}
    >
      <label htmlFor={id} className={isInTable ? "sr-only" : "text-xs font-bold text-muted"}>
        <span className="sr-only">{subject}, </span>
        {t(`in.${language}`)}
      </label>
      <MarkupInput shape={of.shape} control={control} typing={typing} />
      <div id={`${id}-notes`} className="grid gap-1 empty:hidden">
        {!isInTable && <FieldProblems problems={problems} />}
      </div>
    </div>
  );
}

/** A text in one language. Once it has had the focus, it stays, even if it is emptied. */
export function TranslationField(props: Props) {
  const [wasUsed, setUsed] = useState(false);
  return (
    (props.isOffered || wasUsed) && <TranslationInput {...props} onFocus={() => setUsed(true)} />
  );
}
