import { distinct } from "@/lib/platform/base/lists";

/** Stands for a part that is already hidden, so that no later rule reads or changes it. */
const HIDDEN = /\0[a-z]+\0/g;
const hidden = (kind: string) => `\0${kind}\0`;

type Rule = [RegExp, (match: string) => string];

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\[I;(?: ?-?\d+,){3} ?-?\d+]/gi;
/** One of Classeur's own objectives or teams in a list, with its score if it has one. */
const OUR_ENTRY = /(\[classeur[a-z\d._+-]{0,80}](?:: -?\d+)?(?:, )?)/;

const hideOthers = (list: string) =>
  list
    .split(OUR_ENTRY)
    .map((part, at) => (at % 2 === 1 || part.trim() === "" ? part : hidden("other")))
    .join("");

/**
 * Where the game's replies name a player, an objective, a team, a data pack or a place. Hiding by
 * position also covers a team's prefix and suffix, and a player of whom nothing else is known.
 */
const POSITIONS: Rule[] = [
  [
    /(?<=players online: )[^\n]+/g,
    (list) => list.replace(/[^\0]{1,200} \((?=\0uuid)/g, nameInList),
  ],
  [/(?<=\d (?:objective|team|score|data pack)\(s\)[ a-z]{0,10}:)[^]+/g, hideOthers],
  [/[^\0\n]{1,300}(?= has (?:the following entity data|\d+ score|no scores|-?\d+ \[))/g, holder],
  [/(?<=] (?:for|to) |(?:on|from) player |ialog (?:to|for) | of \S{1,99} for )[^\n]+/g, holder],
  [
    /(?<=entity data: ")(?!minecraft:(?:overworld|the_nether|the_end)")[^"\0]+/g,
    () => hidden("id"),
  ],
];

/** What is hidden by its form alone, which also serves for replies that a server has reworded. */
const FORMS: Rule[] = [
  [/https?:\/\/[^\s"]+/gi, () => hidden("address")],
  [
    /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b|(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}/gi,
    () => hidden("address"),
  ],
  [/(?<![\w.])(?:[a-z]:\\|\/(?!trigger))[^\s"'/\\]+[/\\][^\n"']*/gi, () => hidden("path")],
  [/\[(?!classeur|HERE]|\d+])[^\][\0="{]{1,100}]/gi, () => hidden("other")],
];

const hideBy = (rules: Rule[], text: string) =>
  rules.reduce((rest, [pattern, hide]) => rest.replace(pattern, hide), text);

const nameInList = (entry: string) =>
  `${entry.startsWith("), ") ? "), " : ""}${hidden("player")} (`;

/** Keeps the check's own score holders, and the words that end the game's sentence. */
function holder(text: string): string {
  const [ending = ""] = /(?: to -?\d+| \(now -?\d+\)|; none is set)$/.exec(text) ?? [];
  const isOurs = /^(?:#[a-z\d.]+|\d+ (?:entities|players))$/.test(text.replace(ending, ""));
  return isOurs ? text : hidden("player") + ending;
}

const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Matches the longest first. A short word must stand alone, or it would be found in every reply. */
function patternOf(words: string[]): RegExp {
  const choices = distinct(words.filter((word) => word.trim() !== ""))
    .sort((a, b) => b.length - a.length)
    .map((word) => (word.length > 3 ? escaped(word) : `(?<![a-z])${escaped(word)}(?![a-z])`));
  return new RegExp([HIDDEN.source, ...choices].join("|"), "gi");
}

const hideAll = (text: string, words: RegExp, kind: string) =>
  text.replace(words, (found) => (found.startsWith("\0") ? found : hidden(kind)));

const shown = (text: string) => text.replace(HIDDEN, (part) => `<${part.slice(1, -1)}>`);

/** `secrets` are passwords, hosts and folders. `names` are those of players. */
export function anonymiser(secrets: string[], names: string[]) {
  const [secretWords, nameWords] = [patternOf(secrets), patternOf(names)];
  const withoutUuids = (text: string) => text.replaceAll("\0", "").replace(UUID, hidden("uuid"));
  return {
    /** The checks write their own commands, in which a player appears only as a UUID. */
    command: (sent: string) => shown(withoutUuids(sent)),
    text(text: string): string {
      const placed = hideBy(POSITIONS, withoutUuids(text));
      const formed = hideBy(FORMS, hideAll(placed, secretWords, "secret"));
      return shown(hideAll(formed, nameWords, "player"));
    },
  };
}
