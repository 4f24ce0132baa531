import { useTranslations } from "next-intl";
import { toast } from "@/components/ui/toast";
import { removeEntries } from "@/lib/content/config/edit/edit-entries";
import { removeTranslations } from "@/lib/content/config/edit/translations";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";

type Removal = readonly [kind: EntryKind, ids: readonly string[]];

/** Removes entries without asking, since that only changes the draft and can be undone. */
export function useRemoveEntries() {
  const t = useTranslations("editor");
  const { edit } = useEditor();
  return (...removals: Removal[]) => {
    const isDone = edit(
      (files) =>
        removals.reduce(
          (left, [kind, ids]) => removeTranslations(removeEntries(left, kind, ids), kind, ids),
          files,
        ),
      {
        renames: (renames) =>
          renames.filter(
            (rename) =>
              !removals.some(([kind, ids]) => rename.kind === kind && ids.includes(rename.to)),
          ),
      },
    );
    if (isDone) toast(t("deleted", { count: removals.flatMap(([, ids]) => ids).length }));
    return isDone;
  };
}
