import type { Scalar } from "yaml";
import type { ScalarValue } from "./tree";

const digits = (text: string, prefixLength = 0) =>
  text.replace(/^[-+]/, "").slice(prefixLength).replaceAll("_", "");

const base60 = (text: string) =>
  digits(text)
    .split(":")
    .reduce((total, part) => total * 60 + Number(part), 0);

/** The ways to write a number, each with a function that reads it and ignores its sign. */
const NUMBER_FORMS: [RegExp, (text: string) => number][] = [
  [/^[-+]?0b_*[01][01_]*$/, (text) => parseInt(digits(text, 2), 2)],
  [/^[-+]?0x_*[0-9a-fA-F][0-9a-fA-F_]*$/, (text) => parseInt(digits(text, 2), 16)],
  [/^[-+]?0_*[0-7][0-7_]*$/, (text) => parseInt(digits(text), 8)],
  [/^[-+]?(0|[1-9][0-9_]*)$/, (text) => Number(digits(text))],
  [/^[-+]?[1-9][0-9_]*(:[0-5]?[0-9])+$/, base60],
  [/^[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*$/, base60],
  [/^[-+]?([0-9][0-9_]*\.[0-9_]*|\._*[0-9][0-9_]*)([eE][-+]?[0-9]+)?$/, (t) => Number(digits(t))],
  [/^[-+]?[0-9][0-9_]*[eE][-+]?[0-9]+$/, (text) => Number(digits(text))],
  [/^[-+]?\.(inf|Inf|INF)$/, () => Infinity],
  [/^\.(nan|NaN|NAN)$/, () => NaN],
];

/**
 * Reads an unquoted scalar as SnakeYAML, Bukkit's YAML reader, does. The `yaml` package's own YAML
 * 1.1 mode gives different results.
 */
export function readPlainScalar(text: string): ScalarValue | null {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (/^(yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
  if (/^(no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return false;
  if (!/^[-+.0-9]/.test(text)) return text;
  const [, year, month, day] = /^(\d{4})-(\d{2})-(\d{2})$/.exec(text) ?? [];
  if (year) return new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const read = NUMBER_FORMS.find(([form]) => form.test(text))?.[1];
  if (!read) return text;
  return text.startsWith("-") ? 0 - read(text) : read(text);
}

/** Bukkit reads a key like a value, then turns it into text: `025` is "21" and `no` is "false". */
export function readKeyText(key: Scalar): string {
  const source = String(key.value).normalize("NFC");
  const value = key.type === "PLAIN" ? readPlainScalar(source) : source;
  return value instanceof Date ? source : String(value);
}
