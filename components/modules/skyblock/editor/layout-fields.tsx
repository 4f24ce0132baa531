import { useTranslations } from "next-intl";
import type { Layout } from "@/lib/modules/skyblock/world/grid";
import { Field, Notice } from "@/module-kit/ui";
import { NumberField } from "./number-field";
import type { Draft } from "./use-settings";

const KEYS = [
  ["cell_side", "cellSide"],
  ["gap", "gap"],
  ["surface_y", "surfaceY"],
] as const;

/** A frozen layout is shown as it really is. A file that asks for another one can be put back. */
export function LayoutFields({ draft, frozen }: { draft: Draft; frozen: Layout | null }) {
  const t = useTranslations("skyblock.editor");
  if (!frozen) return KEYS.map(([key]) => <NumberField key={key} name={key} draft={draft} />);
  const ignored = KEYS.filter(([key, own]) => draft.settings[key] !== frozen[own]);
  const putBack = (
    <button
      type="button"
      className="button"
      onClick={() => ignored.forEach(([key, own]) => draft.change(key, frozen[own], "layout"))}
    >
      {t("layout.putBack")}
    </button>
  );
  return (
    <>
      {KEYS.map(([key, own]) => (
        <Field key={key} label={t(`fields.${key}.label`)} value={frozen[own]} readOnly />
      ))}
      {ignored.length > 0 && (
        <ul className="col-span-full">
          <Notice tone="warning" action={putBack}>
            {t("layout.ignored", {
              lines: ignored.map(([key]) => `${key}: ${draft.settings[key]}`).join(", "),
            })}
          </Notice>
        </ul>
      )}
    </>
  );
}
