import { error, warning, type Remark } from "@/lib/content/catalog/finding";
import type { YamlScalar } from "./yaml/tree";

// Each conversion here returns what Bukkit's getter for that type would return. Undefined means
// that the key's default applies.

type Say = (remark: Remark) => void;

export function toText({ value, source }: YamlScalar, say: Say): string {
  if (typeof value === "string") return value;
  if (value instanceof Date) {
    say(warning("surprising_value.date", { source }));
    return source;
  }
  const read = /^-?\d+\.0$/.test(source) ? source : String(value);
  if (read !== source) say(warning("surprising_value.text", { source, read }));
  return read;
}

function explainNonNumber(source: string): Remark {
  const meant = source.replace(/[%\s]/g, "").replace(",", ".");
  if (!/^[-+]?\d+(\.\d+)?$/.test(meant)) return error("wrong_type.not_number", { source });
  if (meant === source && !/^0\d/.test(source)) return warning("quoted_value", { source, meant });
  return /^\d{1,3},\d{3}$/.test(source)
    ? error("wrong_type.thousands", { source, whole: source.replace(",", ""), meant })
    : error("wrong_type.number_format", { source, meant: String(Number(meant)) });
}

export function toNumber({ value, source }: YamlScalar, whole: boolean, say: Say) {
  if (typeof value !== "number" || !Number.isFinite(value)) {
    say(explainNonNumber(source));
    return undefined;
  }
  const read = whole ? Math.trunc(value) : value;
  if (read !== value) say(warning("surprising_value.fraction", { source, read }));
  else if (/^[-+]?0\d|:/.test(source) && Number(source) !== value) {
    say(warning("surprising_value.number", { source, read }));
  }
  return read;
}

export function toBoolean({ value, source }: YamlScalar, say: Say): boolean | undefined {
  if (typeof value === "boolean") return value;
  say(
    /^(true|false|yes|no|on|off)$/i.test(source)
      ? warning("quoted_value", { source, meant: source.toLowerCase() })
      : error("wrong_type.not_boolean", { source }),
  );
  return undefined;
}
