import { useMemo } from "react";
import { DEFAULT_FILE } from "@/lib/modules/skyblock/default-file";
import { SKYBLOCK_FILE, type SkyblockSettings } from "@/lib/modules/skyblock/file";
import { setValue, useEditor } from "@/module-kit/editor";

const { name: FILE } = SKYBLOCK_FILE;

export interface Draft {
  text: string;
  settings: SkyblockSettings;
  /** The published file, and what it says. */
  liveText: string;
  live: SkyblockSettings;
  /** Changes to one `topic` that follow each other are undone together. */
  change: (key: keyof SkyblockSettings, value: unknown, topic?: string) => void;
}

export function useSettings(): Draft {
  const { files, base, edit } = useEditor();
  const [text, liveText] = [files[FILE] ?? DEFAULT_FILE, base.files[FILE] ?? DEFAULT_FILE];
  return {
    ...{ text, liveText },
    settings: useMemo(() => SKYBLOCK_FILE.read(text), [text]),
    live: useMemo(() => SKYBLOCK_FILE.read(liveText), [liveText]),
    change: (key, value, topic = key) =>
      edit((all) => ({ ...all, [FILE]: setValue(FILE, all[FILE] ?? DEFAULT_FILE, key, value) }), {
        topic: `${FILE} ${topic}`,
      }),
  };
}
