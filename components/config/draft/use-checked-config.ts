import { useLocale } from "next-intl";
import { startTransition, useEffect, useRef, useState } from "react";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { ConfigTexts, Problem } from "@/lib/content/config/load-config";

const PAUSE_MS = 150;

export interface Checked {
  /** The files that were checked. They may be a keystroke behind the draft. */
  files: ConfigTexts | null;
  /** A catalog of whatever could be read, even with errors. Null until the worker answers. */
  catalog: Catalog | null;
  problems: Problem[];
  hasFailed?: boolean;
}

/** Checks files in a worker, so that typing never waits for it. */
export function useCheckedConfig(files: ConfigTexts): Checked {
  const locale = useLocale();
  const [checked, setChecked] = useState<Checked>({ files: null, catalog: null, problems: [] });
  const ask = useRef<(files: ConfigTexts) => void>(null);

  useEffect(() => {
    const worker = new Worker(new URL("./load-config.worker.ts", import.meta.url));
    let running: ConfigTexts | null = null;
    let waiting: ConfigTexts | null = null;
    const send = (next: ConfigTexts | null) => {
      [running, waiting] = [next, null];
      if (next) worker.postMessage({ files: next, locale });
    };
    const answer = (found: Omit<Checked, "files">) => {
      const answered = { ...found, files: running };
      startTransition(() => setChecked(answered));
      send(waiting);
    };
    worker.onmessage = ({ data }: MessageEvent<Omit<Checked, "files">>) => answer(data);
    worker.onerror = () => answer({ catalog: null, problems: [], hasFailed: true });
    ask.current = (next) => (running ? (waiting = next) : send(next));
    return () => worker.terminate();
  }, [locale]);

  useEffect(() => {
    const pause = setTimeout(() => ask.current?.(files), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [files, locale]);

  return checked;
}
