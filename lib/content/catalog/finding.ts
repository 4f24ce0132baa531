import type { problems } from "@/lib/platform/i18n/messages/en/problems.json";

export const CONFIG_FILES = [
  "config",
  "groups",
  "cards",
  "boosters",
  "objectives",
  "messages",
] as const;

export type ConfigFile = (typeof CONFIG_FILES)[number];

export type KeyPath = readonly (string | number)[];

/** A place in the config. In a file of entries, the path starts at the entry's id. */
export type Place = readonly [file: ConfigFile, ...path: KeyPath];

type Texts = typeof problems;

/** A message of problems.json: the problem's code, then a dot and a variant if it has several. */
export type ProblemKey = {
  [Code in keyof Texts]: Texts[Code] extends string
    ? Code
    : `${Code}.${Extract<keyof Texts[Code], string>}`;
}[keyof Texts];

/** A problem before it has a position and a language. */
export interface Remark {
  severity: "error" | "warning";
  key: ProblemKey;
  values: Record<string, string | number>;
  /** For "Did you mean…?", which is costly, and so is looked up only for what gets shown. */
  near?: { word: string; among: Iterable<string> };
}

export interface Finding extends Remark {
  place: Place;
  /** What it rests on. If one of these has an error, this may be a mere echo, and is left out. */
  needs: readonly Place[];
}

const remark =
  (severity: Remark["severity"]) =>
  (key: ProblemKey, values: Remark["values"] = {}, near?: Remark["near"]): Remark => ({
    severity,
    key,
    values,
    near,
  });

export const error = remark("error");
export const warning = remark("warning");

export const at = (place: Place, found: Remark, needs: readonly Place[] = []): Finding => ({
  ...found,
  place,
  needs,
});
