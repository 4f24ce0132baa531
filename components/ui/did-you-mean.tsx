"use client";

import { useTranslations } from "next-intl";
import { Fragment } from "react";
import { QueryLink } from "./query-link";

interface Props {
  names: readonly string[];
  /**
   * Receives the chosen name, for a search that is not in the URL. Otherwise each name is a link.
   */
  onPick?: (name: string) => void;
  /** The URL's parameter that holds the search. */
  param?: string;
}

/** Suggests similar names after a search that found nothing. */
export function DidYouMean({ names, onPick, param = "q" }: Props) {
  const t = useTranslations("common");
  if (names.length === 0) return null;
  const choices = names.map((name, index) => (
    <Fragment key={name}>
      {index > 0 && ", "}
      {onPick ? (
        <button type="button" className="link" onClick={() => onPick(name)}>
          {name}
        </button>
      ) : (
        <QueryLink replace set={{ [param]: name, page: null, after: null }} className="link">
          {name}
        </QueryLink>
      )}
    </Fragment>
  ));
  return <span className="text-muted">{t.rich("didYouMean", { names: () => choices })}</span>;
}
