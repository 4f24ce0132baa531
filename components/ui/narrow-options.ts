import { matcher } from "@/lib/platform/base/search";
import { searchParam, type SearchParams } from "./search-params";

const MAX_OPTIONS = 250;

export type Option = [value: string, text: string];

export interface Narrowed {
  options: Option[];
  /** Whether the whole list is too long to send. The page must then show an `OptionSearch`. */
  isLong: boolean;
}

/** Cuts a long list of a select's options down to the first that match the URL's `option`. */
export function narrowOptions(all: Option[], given: Awaited<SearchParams>): Narrowed {
  if (all.length <= MAX_OPTIONS) return { options: all, isLong: false };
  const matches = matcher(searchParam.parse(given.option));
  const found = all.filter(([value, text]) => matches(`${text} ${value}`));
  return { options: found.slice(0, MAX_OPTIONS), isLong: true };
}
