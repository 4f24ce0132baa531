import { Trash2 } from "lucide-react";
import { pageContext } from "@/components/shell/page-context";
import { removeNote } from "@/components/staff/actions";
import { NoteForm } from "@/components/staff/note-form";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Section } from "@/components/ui/page";
import { readNotes } from "@/lib/admin/moderation/notes";
import type { Actor } from "@/lib/platform/base/actor";

export async function Notes({ player, reader }: { player: string; reader: Actor }) {
  const { db, t, when } = await pageContext();
  const notes = await readNotes(db, reader, player);
  const remove = t("staff.notes.remove");
  return (
    <Section title={t("staff.notes.title")} lead={t("staff.notes.hint")}>
      <NoteForm key={player} player={player} />
      <ul className="rows empty:hidden">
        {notes.map(({ id, text, by, at, isRemovable }) => {
          const body = <p className="wrap-anywhere whitespace-pre-line">{text}</p>;
          return (
            <li key={id} className="flex-nowrap! items-start!">
              <div className="grid min-w-0 flex-1 gap-1">
                {body}
                <p className="text-xs wrap-anywhere text-muted">
                  <b>{by ?? t("staff.operator")}</b> ·{" "}
                  <time dateTime={at.toISOString()}>{when(at)}</time>
                </p>
              </div>
              {isRemovable && (
                <DialogButton
                  text={<Trash2 size={16} />}
                  title={remove}
                  label={remove}
                  className="button-icon shrink-0"
                >
                  <CommandForm action={removeNote} input={{ id }} submit={remove}>
                    {body}
                  </CommandForm>
                </DialogButton>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
