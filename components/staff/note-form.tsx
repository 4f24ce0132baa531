"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CommandForm } from "@/components/ui/command-form";
import { MAX_STAFF_NOTE_LENGTH } from "@/lib/platform/base/limits";
import { addNote } from "./actions";

export function NoteForm({ player }: { player: string }) {
  const t = useTranslations("staff.notes");
  const [text, setText] = useState("");
  return (
    <CommandForm
      action={addNote}
      input={text.trim() ? { player, text } : null}
      submit={t("add")}
      done={t("added")}
      onDone={() => setText("")}
      className="grid grid-cols-1 gap-2 text-sm [&>button]:justify-self-end"
    >
      <textarea
        aria-label={t("new")}
        placeholder={t("new")}
        value={text}
        rows={2}
        maxLength={MAX_STAFF_NOTE_LENGTH}
        className="input field-sizing-content max-h-60 min-h-16 py-2"
        onChange={(event) => setText(event.target.value)}
      />
    </CommandForm>
  );
}
