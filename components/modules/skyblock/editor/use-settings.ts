import { useLocale } from "next-intl";
import { useMemo } from "react";
import { DEFAULT_FILE } from "@/lib/modules/skyblock/default-file";
import { SKYBLOCK_FILE, type SkyblockSettings } from "@/lib/modules/skyblock/file";
import { setValue, useEditor } from "@/module-kit/editor";
import type { Problem } from "@/module-kit/files";
import type { Locale } from "@/module-kit/shared";

const { name: FILE } = SKYBLOCK_FILE;

/** `key` is the setting under which the problem's line stands. It is empty if there is none. */
export type KeyedProblem = Problem & { key: string };

function problemsOf(text: string, locale: Locale, known: object): KeyedProblem[] {
  const keys = text.split("\n").map((line) => /^\w+/.exec(line)?.[0]);
  return SKYBLOCK_FILE.check(text, locale).map((problem) => {
    const key = keys.slice(0, problem.line).findLast(Boolean) ?? "";
    return { ...problem, key: Object.hasOwn(known, key) ? key : "" };
  });
}

export interface Draft {
  text: string;
  settings: SkyblockSettings;
  problems: KeyedProblem[];
  /** The published file, and what it says. */
  liveText: string;
  live: SkyblockSettings;
  /** Changes to one `topic` that follow each other are undone together. */
  change: (key: keyof SkyblockSettings, value: unknown, topic?: string) => void;
}

export function useSettings(): Draft {
  const { files, base, edit } = useEditor();
  const [text, liveText] = [files[FILE] ?? DEFAULT_FILE, base.files[FILE] ?? DEFAULT_FILE];
  const locale = useLocale();
  const settings = useMemo(() => SKYBLOCK_FILE.read(text), [text]);
  return {
    ...{ text, liveText, settings },
    problems: useMemo(() => problemsOf(text, locale, settings), [text, locale, settings]),
    live: useMemo(() => SKYBLOCK_FILE.read(liveText), [liveText]),
    change: (key, value, topic = key) =>
      edit((all) => ({ ...all, [FILE]: setValue(FILE, all[FILE] ?? DEFAULT_FILE, key, value) }), {
        topic: `${FILE} ${topic}`,
      }),
  };
}
