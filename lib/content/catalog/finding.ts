import type { problems } from "@/lib/platform/i18n/messages/en/problems.json";

/** The files that game servers receive, and that the TCG plugin can read. */
export const GAME_FILES = [
  "config",
  "groups",
  "cards",
  "boosters",
  "objectives",
  "messages",
] as const;

export type GameFile = (typeof GAME_FILES)[number];

export const gameFileNamed = (name: unknown) => GAME_FILES.find((file) => file === name);

/** translations.yml stays on the site. */
export const CONFIG_FILES = [...GAME_FILES, "translations"] as const;

export type ConfigFile = (typeof CONFIG_FILES)[number];

export type KeyPath = readonly (string | number)[];

/** A place in the config. In a file of entries, the path starts at the entry's id. */
export type Place = readonly [file: ConfigFile, ...path: KeyPath];

type Texts = typeof problems;

/**
 * The key of a message in problems.json. It is the problem's code, followed by a dot and a variant
 * if the code has several messages, as in `unknown_tag.custom`.
 */
export type ProblemKey = {
  [Code in keyof Texts]: Texts[Code] extends string
    ? Code
    : `${Code}.${Extract<keyof Texts[Code], string>}`;
}[keyof Texts];

/** A problem that has not yet been given a position in a file or put into words. */
export interface Remark {
  severity: "error" | "warning";
  key: ProblemKey;
  values: Record<string, string | number>;
  /**
   * The input for a "Did you mean…?" hint. Finding the nearest word is slow, so it is done only for
   * the problems that are shown.
   */
  near?: { word: string; among: Iterable<string> };
}

export interface Finding extends Remark {
  place: Place;
  /**
   * The places that the finding depends on. If one of them has an error, the finding may be a mere
   * consequence of that error, and is not reported.
   */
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
