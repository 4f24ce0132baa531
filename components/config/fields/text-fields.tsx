import { Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { LANGUAGES, type Language } from "@/lib/content/catalog/schema/translations";
import { isTranslated } from "@/lib/content/config/translatable";
import { useEditor } from "../draft/editor-context";
import { FieldFrame, TableRow } from "./field-frame";
import { useField, type FieldNode } from "./field-node";
import { GiftButton } from "./gift-button";
import { MarkupInput } from "./markup-input";
import { TranslationField } from "./translation-field";
import { rowsFor, useLines } from "./use-lines";

type Props = { node: FieldNode };

/**
 * A text that players will see. Its translations follow it: those in the languages that the config
 * already uses, or all of them at the press of a button.
 */
export function MarkupField({ node }: Props) {
  const t = useTranslations("editor.translations");
  const { catalog } = useEditor();
  const { label, written, value, problems, set } = useField(node);
  const { typing } = useLines(node.shape.type === "array", value, (text) =>
    set(text === "" && node.shape.default === undefined ? undefined : text),
  );
  const isInTable = use(TableRow) !== null;
  const [showsAll, setShowsAll] = useState(false);
  // A message that has its default is already in both languages.
  const isOffered = (language: Language) =>
    catalog?.translations[language] !== undefined &&
    (written !== undefined || isTranslated(catalog, language, node.place));
  const translations = LANGUAGES.map((language) => (
    <TranslationField
      key={language}
      of={node}
      language={language}
      subject={label}
      isOffered={showsAll || isOffered(language)}
    />
  ));
  return (
    <FieldFrame node={node} problems={problems} below={!isInTable && translations} isWide>
      {(control) => (
        <MarkupInput shape={node.shape} control={control} typing={typing}>
          <IconButton
            label={t("toggle")}
            icon={Languages}
            aria-expanded={showsAll}
            aria-describedby={control["aria-labelledby"]}
            onClick={() => setShowsAll(!showsAll)}
          />
        </MarkupInput>
      )}
    </FieldFrame>
  );
}

/** Commands, or any other list of plain texts. */
export function LinesField({ node }: Props) {
  const { value, problems, set } = useField(node);
  const { typing, lines } = useLines(true, value, set);
  const { editor, placeholders = [] } = node.shape.items ?? {};
  return (
    <FieldFrame node={node} problems={problems} isWide>
      {(control) => (
        <>
          <textarea
            {...control}
            {...typing}
            rows={rowsFor(typing.value)}
            spellCheck={false}
            className="input field-sizing-content py-2 font-mono text-sm"
          />
          {editor === "command" && (
            <GiftButton
              hasOwnPack={placeholders.includes("pack")}
              onCommand={(command) => set([...lines, command])}
            />
          )}
        </>
      )}
    </FieldFrame>
  );
}
