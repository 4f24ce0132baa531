"use client";

import { useEffect, useRef, useState } from "react";
import { callRoute } from "@/components/ui/call-route";

const TYPING_PAUSE_MS = 250;

/** Suggests players' names while someone types in any input whose `list` attribute is `id`. */
export function NameSuggestions({ id }: { id: string }) {
  const [names, setNames] = useState<string[]>([]);
  const asked = useRef("");
  useEffect(() => {
    let timer: number | undefined;
    async function suggest(search: string) {
      asked.current = search;
      const answer = search
        ? await callRoute<string[]>(`/api/player-names?q=${encodeURIComponent(search)}`)
        : null;
      if (asked.current === search) setNames(answer?.ok ? answer.value : []);
    }
    function onInput({ target }: Event) {
      if (!(target instanceof HTMLInputElement) || target.list?.id !== id) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => void suggest(target.value.trim()), TYPING_PAUSE_MS);
    }
    document.addEventListener("input", onInput);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("input", onInput);
    };
  }, [id]);
  return (
    <datalist id={id}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
