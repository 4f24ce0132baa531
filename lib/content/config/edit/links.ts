import type { Place } from "@/lib/content/catalog/finding";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import type { ConfigTexts } from "../load-config";
import { itemsIn, type Data } from "./data";
import { readAt, setAt } from "./places";
import { removeTranslation, translationOf } from "./translations";

const LINKS: Place = ["config", "web", "links"];

const withLinks = (files: ConfigTexts, links: Data[]) =>
  setAt(files, [[LINKS, links.length > 0 ? links : undefined]]);

export const linksIn = (files: ConfigTexts): Data[] => itemsIn(readAt(files, LINKS));

/**
 * Keeps the links that are at `positions`, in that order. Their translations are written by
 * position, so they are moved too.
 */
export function arrangeLinks(files: ConfigTexts, positions: readonly number[]): ConfigTexts {
  const links = linksIn(files);
  const kept = positions.flatMap((position) => links[position] ?? []);
  return LANGUAGES.reduce(
    (edited, language) => {
      const place = translationOf(LINKS, language);
      const texts = positions.flatMap((from, to) => {
        const text = readAt(files, [...place, from]);
        return text === undefined ? [] : [[to, text] as const];
      });
      return texts.length > 0
        ? setAt(edited, [[place, Object.fromEntries(texts)]])
        : removeTranslation(edited, place);
    },
    withLinks(files, kept),
  );
}

export const addLink = (files: ConfigTexts, label: string): ConfigTexts =>
  withLinks(files, [...linksIn(files), { label, url: "" }]);
