import { useTranslations } from "next-intl";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { dataOf } from "@/lib/content/config/edit/entry-list";
import { useEditor } from "../draft/editor-context";
import { BrokenYaml } from "../fields/broken-yaml";
import { Loading } from "../loading";
import { LanguagePanel } from "./language-panel";
import { UnusedTranslations } from "./unused-translations";

/** What is left to translate. A translation that exists is edited beside its own text. */
export function TranslationsForm() {
  const t = useTranslations("editor.translations");
  const { checked, catalog } = useEditor();
  // The checked text is read and not the draft, so that a large file is not parsed at each key.
  if (dataOf(checked.files?.translations ?? "") === undefined)
    return <BrokenYaml file="translations" />;
  if (!catalog) return <Loading />;
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <p className="text-muted">{t("lead")}</p>
      <UnusedTranslations />
      {LANGUAGES.map((language) => (
        <LanguagePanel key={language} language={language} catalog={catalog} />
      ))}
    </div>
  );
}
