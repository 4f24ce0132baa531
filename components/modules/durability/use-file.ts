import { useMemo } from "react";
import { editFile, type Edit } from "@/lib/modules/durability/edit-file";
import { readFile } from "@/lib/modules/durability/read-file";
import { EMPTY_FILE, FILE_NAME, valueOf, type Value } from "@/lib/modules/durability/settings";
import { useEditor } from "@/module-kit/editor";

/** The draft's file, read once for the whole form. */
export function useDurabilityFile() {
  const { files, base, edit } = useEditor();
  const [text, liveText] = [files[FILE_NAME] ?? EMPTY_FILE, base.files[FILE_NAME] ?? EMPTY_FILE];
  const reading = useMemo(() => readFile(text), [text]);
  const live = useMemo(() => readFile(liveText).values, [liveText]);

  const change = (wanted: Edit, topic?: string) =>
    edit(
      (now) => {
        const current = now[FILE_NAME] ?? EMPTY_FILE;
        return {
          ...now,
          [FILE_NAME]: editFile(current, wanted, current === text ? reading : undefined),
        };
      },
      { topic },
    );

  return {
    ...{ reading, change, values: reading.values, exists: files[FILE_NAME] !== undefined },
    set: (setting: string, value: Value) => change({ set: [[setting, value]] }, setting),
    isChanged: (setting: string) => valueOf(reading.values, setting) !== valueOf(live, setting),
  };
}

export type DurabilityFile = ReturnType<typeof useDurabilityFile>;
