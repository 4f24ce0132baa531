import { useTranslations } from "next-intl";
import { type ReactNode } from "react";
import { Field } from "@/components/ui/fields";
import { MAX_NOTE_LENGTH } from "@/lib/platform/base/limits";

interface Props {
  note: string;
  onNote: (note: string) => void;
  isPending: boolean;
  onPublish: () => void;
  /** Notices, shown above the note. */
  children?: ReactNode;
}

/** The foot of a review, which stays in sight while the review scrolls. */
export function PublishForm({ note, onNote, isPending, onPublish, children }: Props) {
  const t = useTranslations("publishing");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onPublish();
      }}
      className="sticky bottom-0 -mb-3 flex flex-wrap items-end gap-2 border-t border-seam bg-panel py-3"
    >
      {children}
      <Field
        label={t("note")}
        value={note}
        onChange={({ target }) => onNote(target.value)}
        placeholder={t("noteExample")}
        maxLength={MAX_NOTE_LENGTH}
        autoComplete="off"
        className="grow basis-40"
      />
      <button className="button button-primary" disabled={isPending}>
        {t("publish")}
      </button>
    </form>
  );
}
