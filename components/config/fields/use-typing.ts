import { useState } from "react";

export const isFilled = (text: string) => text.trim() !== "";

/**
 * The props of an input that saves as it is typed.
 *
 * Typing "1.5" saves "1" on the way. So whenever the text is one that `canSave` refuses, the value
 * from before the typing is saved again, and the text stays in the input to be corrected.
 * A blank text that `canSave` refuses is saved when the input is left. Saving it at once would
 * remove the key from the file, and the next letter would write it again elsewhere.
 */
export function useTyping(saved: string, save: (text: string) => void, canSave = isFilled) {
  const [entry, setEntry] = useState<{ text: string; before: string } | null>(null);
  const isRefused = (text: string) => isFilled(text) && !canSave(text);
  // If an undo or another tab changes the saved value while a refused text is in the input, the
  // refused text is dropped.
  const typed = entry && isRefused(entry.text) && entry.before !== saved ? null : entry;
  if (entry && !typed) setEntry(null);
  return {
    value: typed?.text ?? saved,
    onChange({ target: { value: text } }: { target: { value: string } }) {
      const before = typed?.before ?? saved;
      setEntry({ text, before });
      if (canSave(text)) save(text);
      else if (saved !== before) save(before);
    },
    onBlur() {
      if (!typed || isRefused(typed.text)) return;
      if (!canSave(typed.text)) save("");
      setEntry(null);
    },
  };
}
