import { createTranslator } from "use-intl/core";
import type { Place, Remark } from "@/lib/content/catalog/finding";
import { nearestWord } from "@/lib/platform/base/text";
import type { Locale } from "@/lib/platform/i18n/locales";
import en from "@/lib/platform/i18n/messages/en/problems.json";
import fr from "@/lib/platform/i18n/messages/fr/problems.json";

export interface Position {
  line: number;
  column: number;
  /** `offset` and `length` count UTF-16 units of the file's text. */
  offset: number;
  length: number;
}

export interface Problem extends Position {
  severity: Remark["severity"];
  file: string;
  code: string;
  message: string;
  /** Absent when the file could not be read. The place may name a key that the file lacks. */
  place?: Place;
}

export const FILE_START: Position = { line: 1, column: 1, offset: 0, length: 0 };

/** "Did you mean…?" hints are limited, as each compares a word with up to thousands of ids. */
const MAX_SUGGESTIONS = 200;
const MAX_QUOTED_LENGTH = 200;

// Imports only the problems' messages, to keep the site's other texts out of the editor's worker.
const TRANSLATORS = {
  en: createTranslator({ locale: "en", messages: en, namespace: "problems" }),
  fr: createTranslator({ locale: "fr", messages: fr, namespace: "problems" }),
} satisfies Record<Locale, unknown>;

export const isError = ({ severity }: Pick<Remark, "severity">): boolean => severity === "error";

export const formatProblem = ({ file, line, column, severity, message }: Problem): string =>
  `${file}:${line}:${column} ${severity}: ${message}`;

export function countProblems(problems: readonly Problem[], locale: Locale = "en"): string {
  const errors = problems.filter(isError).length;
  return TRANSLATORS[locale]("count", { errors, warnings: problems.length - errors });
}

function nearestOf({ word, among }: NonNullable<Remark["near"]>): string | undefined {
  const spellings = new Map([...among].map((candidate) => [candidate.toLowerCase(), candidate]));
  return word ? spellings.get(nearestWord(word, [...spellings.keys()]) ?? "") : undefined;
}

const shortened = (value: string | number) =>
  typeof value === "string" && value.length > MAX_QUOTED_LENGTH
    ? `${value.slice(0, MAX_QUOTED_LENGTH)}…`
    : value;

/**
 * Returns a function that puts remarks into words. Make a new one for each validation, since it
 * counts the hints that it has given.
 */
export function problemWriter(locale: Locale = "en") {
  const t = TRANSLATORS[locale];
  const hints = new Map<string, string>();

  function hintFor(near: NonNullable<Remark["near"]>, text: string): string {
    if (!hints.has(text) && hints.size < MAX_SUGGESTIONS) {
      const word = nearestOf(near);
      hints.set(text, word ? ` ${t("did_you_mean", { word })}` : "");
    }
    return hints.get(text) ?? "";
  }

  return (file: string, position: Position, remark: Remark, place?: Place): Problem => {
    const { severity, key, values, near } = remark;
    const quoted = Object.entries(values).map(([name, value]) => [name, shortened(value)] as const);
    const text = t(key, Object.fromEntries(quoted));
    const { line, column, offset, length } = position;
    const message = near ? text + hintFor(near, text) : text;
    const code = key.replace(/\..*/, "");
    return { severity, file, line, column, code, message, offset, length, ...(place && { place }) };
  };
}
