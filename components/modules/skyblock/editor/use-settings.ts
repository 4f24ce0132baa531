import { useLocale } from "next-intl";
import { useMemo } from "react";
import { withFullIds } from "@/lib/modules/skyblock/config/full-ids";
import type { WrittenSettings } from "@/lib/modules/skyblock/config/schema";
import { DEFAULT_FILE } from "@/lib/modules/skyblock/default-file";
import { SKYBLOCK_FILE, type SkyblockSettings } from "@/lib/modules/skyblock/file";
import { setValue, useEditor } from "@/module-kit/editor";
import type { Problem } from "@/module-kit/files";

const { name: FILE } = SKYBLOCK_FILE;

export type SettingKey = keyof SkyblockSettings;

export interface Draft {
  text: string;
  settings: SkyblockSettings;
  /** The same settings with their ids as the file spells them. Lists are edited from these. */
  written: WrittenSettings;
  problems: ReturnType<typeof SKYBLOCK_FILE.locate>;
  /** The published file, and what it says. */
  liveText: string;
  live: SkyblockSettings;
  /** Changes to one `topic` that follow each other are undone together. */
  change: (path: SettingKey | `${SettingKey}.${string}`, value: unknown, topic?: string) => void;
}

/** The problems of the key at this path, and of all that it holds. */
export const problemsUnder = ({ problems }: Draft, ...wanted: (string | number)[]): Problem[] =>
  problems
    .filter(({ path }) => wanted.every((step, at) => String(step) === String(path[at])))
    .map(({ problem }) => problem);

export function useSettings(): Draft {
  const { files, base, catalog, edit } = useEditor();
  const [text, liveText] = [files[FILE] ?? DEFAULT_FILE, base.files[FILE] ?? DEFAULT_FILE];
  const locale = useLocale();
  const written = useMemo(() => SKYBLOCK_FILE.readAsWritten(text), [text]);
  return {
    ...{ text, liveText, written },
    settings: useMemo(() => withFullIds(written), [written]),
    problems: useMemo(() => SKYBLOCK_FILE.locate(text, locale, catalog), [text, locale, catalog]),
    live: useMemo(() => SKYBLOCK_FILE.read(liveText), [liveText]),
    change: (path, value, topic = path) =>
      edit((all) => ({ ...all, [FILE]: setValue(FILE, all[FILE] ?? DEFAULT_FILE, path, value) }), {
        topic: `${FILE} ${topic}`,
      }),
  };
}
