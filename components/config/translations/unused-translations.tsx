import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { removeTranslation } from "@/lib/content/config/edit/translations";
import { useEditor } from "../draft/editor-context";
import { useShowMore } from "../import-export/use-show-more";

export function UnusedTranslations() {
  const t = useTranslations("editor.translations");
  const { problems, edit } = useEditor();
  const unused = problems.flatMap(({ code, place, message }) =>
    code === "unused_translation" && place ? [{ place, message }] : [],
  );
  const { shown, more } = useShowMore(unused, 5);
  if (unused.length === 0) return null;
  return (
    <section data-place="translations" className="panel grid grid-cols-1 gap-3 p-4">
      <h2 className="font-sans text-lg font-extrabold">{t("unused", { count: unused.length })}</h2>
      <ul className="grid gap-1 text-sm wrap-anywhere text-gold">
        {shown.map(({ place, message }) => (
          <li key={place.join(".")}>{message}</li>
        ))}
      </ul>
      {more}
      <button
        type="button"
        className="button button-danger justify-self-start"
        onClick={() =>
          edit((files) => unused.map(({ place }) => place).reduce(removeTranslation, files))
        }
      >
        <Trash2 size={16} aria-hidden />
        {t("removeUnused", { count: unused.length })}
      </button>
    </section>
  );
}
