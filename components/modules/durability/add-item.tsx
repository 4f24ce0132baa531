import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { isItemId, isModdedItem, MAX_ID_LENGTH } from "@/lib/modules/durability/settings";
import { formText } from "@/module-kit/shared";
import { Field, TitledDialog } from "@/module-kit/ui";
import type { DurabilityFile } from "./use-file";

export function AddItem({
  file,
  onAdded,
}: {
  file: DurabilityFile;
  onAdded: (id: string) => void;
}) {
  const t = useTranslations("durability.add");
  const [dialog, setDialog] = useState<{ fault?: "badId" | "vanillaId" }>();

  function add(form: FormData) {
    const id = formText(form, "id").trim().toLowerCase();
    if (!isModdedItem(id)) return setDialog({ fault: isItemId(id) ? "vanillaId" : "badId" });
    if (!file.reading.ids.includes(id)) file.change({ add: [id] });
    setDialog(undefined);
    onAdded(id);
  }

  return (
    <>
      <button type="button" className="button" onClick={() => setDialog({})}>
        <Plus size={16} /> {t("title")}
      </button>
      {dialog && (
        <TitledDialog title={t("title")} onClose={() => setDialog(undefined)}>
          <form
            className="grid gap-4"
            onSubmit={(event) => {
              event.preventDefault();
              add(new FormData(event.currentTarget));
            }}
          >
            <Field
              label={t("id")}
              hint={t("hint")}
              name="id"
              placeholder="techmod:plasma_cutter"
              maxLength={MAX_ID_LENGTH}
              aria-invalid={!!dialog.fault}
              autoCapitalize="none"
              autoComplete="off"
              spellCheck={false}
              required
            />
            {dialog.fault && (
              <p role="alert" className="text-left text-sm text-bad">
                {t(dialog.fault)}
              </p>
            )}
            <button className="button button-primary">{t("submit")}</button>
          </form>
        </TitledDialog>
      )}
    </>
  );
}
