"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, useTransition, type ComponentProps } from "react";
import { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";
import { Field, SelectField } from "./fields";
import { LoadingBar } from "./loading-bar";
import { withQuery } from "./query";

const TYPING_PAUSE_MS = 250;

/** Asks the server for other options, through `narrowOptions`. It may stand inside a form. */
export function OptionSearch({ isEmpty }: { isEmpty: boolean }) {
  const t = useTranslations("common");
  const router = useRouter();
  const [typed, setTyped] = useState(useSearchParams().get("option") ?? "");
  const timer = useRef<number | undefined>(undefined);
  const [isPending, startTransition] = useTransition();
  useEffect(() => () => clearTimeout(timer.current), []);

  function search(option: string) {
    setTyped(option);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const address = withQuery(location.search, { option });
      startTransition(() => router.replace(address, { scroll: false }));
    }, TYPING_PAUSE_MS);
  }

  return (
    <>
      <Field
        type="search"
        label={t("searchItems")}
        hint={t(isEmpty ? "noMatch" : "longList")}
        value={typed}
        maxLength={MAX_SEARCH_LENGTH}
        autoComplete="off"
        onChange={(event) => search(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {isPending && <LoadingBar />}
    </>
  );
}

type SelectProps = ComponentProps<typeof SelectField> & { value: string };

/** A select that keeps its chosen option when a search leaves that option out. */
export function NarrowedSelect({ options, ...select }: SelectProps) {
  const { value } = select;
  const offered = options.find(([one]) => one === value);
  const [last, setLast] = useState(offered);
  if (offered && last?.[0] !== value) setLast(offered);
  const kept = last?.[0] === value ? last : ([value, value] as const);
  return <SelectField {...select} options={offered ? options : [kept, ...options]} />;
}
