"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { useEffect, useRef, useTransition, type ReactNode } from "react";
import { LoadingBar } from "./loading-bar";
import { withQuery, type QueryChanges } from "./query";

const TYPING_PAUSE_MS = 250;

/** Clears the position in the list, which means nothing once the filters have changed. */
const BACK_TO_START: QueryChanges = { at: null, page: null, after: null, card: null };

const fieldsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input[name], select[name]"),
];

const isCheckbox = (field: Element): field is HTMLInputElement => field.matches("[type=checkbox]");

function fill(form: HTMLFormElement | null, query: URLSearchParams) {
  for (const field of form ? fieldsOf(form) : []) {
    if (isCheckbox(field)) field.checked = query.has(field.name);
    else field.value = query.get(field.name) ?? "";
  }
}

/** Writes its fields to the URL's query, and updates the fields when the query changes. */
export function FilterForm({ children, className }: { children: ReactNode; className?: string }) {
  const router = useRouter();
  const query = useSearchParams();
  const form = useRef<HTMLFormElement>(null);
  const timer = useRef<number | undefined>(undefined);
  const [isPending, startTransition] = useTransition();

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (!form.current?.contains(document.activeElement)) fill(form.current, query);
  }, [query]);
  // The effect above skips a form that has the focus, so that a slow navigation does not undo
  // typing. The browser's Back button must restore the fields even then.
  useEffect(() => {
    const restore = () => fill(form.current, new URLSearchParams(location.search));
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, []);

  function apply(element: HTMLFormElement, delayMs: number) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const changes = { ...BACK_TO_START };
      for (const field of fieldsOf(element)) {
        changes[field.name] = isCheckbox(field) && !field.checked ? null : field.value;
      }
      startTransition(() => router.replace(withQuery(location.search, changes), { scroll: false }));
    }, delayMs);
  }

  return (
    <form
      ref={form}
      role="search"
      className={className}
      onChange={(event) =>
        apply(event.currentTarget, event.target.matches("input") ? TYPING_PAUSE_MS : 0)
      }
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget, 0);
      }}
    >
      {children}
      {isPending && <LoadingBar />}
    </form>
  );
}
