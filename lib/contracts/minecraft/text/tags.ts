import { hueColor, legacyColor, mixColors, parseColor } from "./colors";

export const DECORATIONS = ["bold", "italic", "underlined", "strikethrough", "obfuscated"] as const;
export type Decoration = (typeof DECORATIONS)[number];

/** The colour of the `index`-th of `length` characters. */
export type Paint = (index: number, length: number) => string;

/** What a tag does: restyle the text that it wraps, or insert some. */
export interface Effect {
  paint?: Paint;
  decorations?: Partial<Record<Decoration, boolean>>;
  inserts?: string;
}

const SHORT_NAMES = new Map([
  ["b", "bold"],
  ["i", "italic"],
  ["em", "italic"],
  ["u", "underlined"],
  ["st", "strikethrough"],
  ["obf", "obfuscated"],
  ["c", "color"],
  ["colour", "color"],
  ["br", "newline"],
  ["tr", "lang"],
  ["translate", "lang"],
  ["tr_or", "lang_or"],
  ["translate_or", "lang_or"],
  ["sel", "selector"],
  ["data", "nbt"],
]);

const LEGACY_DECORATIONS = new Map<string, Decoration>([
  ["k", "obfuscated"],
  ["l", "bold"],
  ["m", "strikethrough"],
  ["n", "underlined"],
  ["o", "italic"],
]);

/**
 * Tags that only have an effect in the game. The site keeps the text inside them, and drops the
 * link or the hover.
 */
const GAME_ONLY_WRAPPERS = ["click", "hover", "insert", "font", "shadow"];
const GAME_ONLY_INSERTS = ["selector", "score", "nbt", "sprite", "head"];

export const fullTagName = (name: string): string => SHORT_NAMES.get(name) ?? name;

function solid(color: string | undefined): Effect | null {
  return color ? { paint: () => color } : null;
}

function gradient(args: readonly string[]): Paint | null {
  const hasPhase = /^-?(?:\d*\.)?\d+$/.test(args.at(-1) ?? "");
  const phase = hasPhase ? Number(args.at(-1)) : 0;
  const names = hasPhase ? args.slice(0, -1) : args;
  const stops = (names.length > 0 ? names : ["white", "black"]).flatMap((n) => parseColor(n) ?? []);
  if (Math.abs(phase) > 1 || stops.length < Math.max(2, names.length)) return null;
  if (phase < 0) stops.reverse();
  const stopAt = (index: number) => stops[index % stops.length] ?? "#ffffff";
  return (index, length) => {
    const progress = length > 1 ? index / (length - 1) : 0;
    const position = (progress + (phase < 0 ? 1 + phase : phase)) * (stops.length - 1);
    return mixColors(stopAt(Math.floor(position)), stopAt(Math.ceil(position)), position % 1);
  };
}

function transition(args: readonly string[]): Effect | null {
  const phase = Number(args.at(-1));
  if (Number.isNaN(phase)) return solid(gradient(args)?.(0, 1));
  if (Math.abs(phase) > 1) return null;
  return solid(gradient(args.slice(0, -1))?.(phase < 0 ? 1 + phase : phase, 2));
}

function rainbow(argument = ""): Paint | null {
  const [match, reversed, phase] = /^(!)?(-?\d{1,9})?$/.exec(argument) ?? [];
  if (match === undefined) return null;
  return (index, length) => {
    const hue = (reversed ? length - 1 - index : index) / length + Number(phase ?? 0) / 10;
    return hueColor(hue - Math.floor(hue));
  };
}

const painted = (paint: Paint | null): Effect | null => (paint ? { paint } : null);

/** Null for an unknown tag or bad arguments, which the game shows as plain text. */
export function tagEffect(tagName: string, args: readonly string[]): Effect | null {
  const negated = tagName.startsWith("!");
  const name = fullTagName(negated ? tagName.slice(1) : tagName);
  const decoration = DECORATIONS.find((candidate) => candidate === name);
  if (decoration) return { decorations: { [decoration]: !negated && args[0] !== "false" } };
  if (GAME_ONLY_WRAPPERS.includes(name)) return negated || args.length > 0 ? {} : null;
  if (negated) return null;
  if (GAME_ONLY_INSERTS.includes(name)) return args.length > 0 ? { inserts: "" } : null;
  switch (name) {
    case "newline":
      return { inserts: "\n" };
    case "key":
    case "lang":
      return args[0] ? { inserts: args[0] } : null;
    case "lang_or":
      return args[1] === undefined ? null : { inserts: args[1] };
    case "gradient":
      return painted(gradient(args));
    case "transition":
      return transition(args);
    case "rainbow":
      return painted(rainbow(args[0]));
    case "pride":
      return painted(rainbow());
    case "color":
      return solid(parseColor(args[0] ?? ""));
    default:
      return solid(parseColor(name));
  }
}

/** The effect of a legacy code such as `&6` or `&l`. Null for the reset code, `&r`. */
export function legacyEffect(code: string): Effect | null {
  const decoration = LEGACY_DECORATIONS.get(code);
  if (decoration) return { decorations: { [decoration]: true } };
  return solid(code.startsWith("#") ? code : legacyColor(code));
}
