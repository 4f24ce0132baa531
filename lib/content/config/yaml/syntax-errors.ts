import type { YAMLError } from "yaml";
import { error, type Remark } from "@/lib/content/catalog/finding";

/** The value on a `key: value` or `- value` line. */
const valueOn = (line: string) =>
  /^\s*(?:- +|[^\s:#'"][^:]*: +)(.*)/.exec(line)?.[1]?.trimEnd() ?? "";

function quotingAdvice(line: string): Remark | undefined {
  const value = valueOn(line);
  const inSingleQuotes = /^'(.*)'$/.exec(value)?.[1];
  if (inSingleQuotes?.replaceAll("''", "").includes("'")) {
    return error("yaml_syntax.apostrophe", { quoted: JSON.stringify(inSingleQuotes) });
  }
  if (
    /^([%@`]|\{#[0-9a-f]{6}\b)/i.test(value) ||
    (/^[^'"[{]/.test(value) && value.includes(": "))
  ) {
    return error("yaml_syntax.needs_quotes", { quoted: JSON.stringify(value) });
  }
  if (/^"/.test(value) && !/^"(\\.|[^"\\])*"\s*(#.*)?$/.test(value)) {
    return error("yaml_syntax.double_quotes");
  }
  if (/^'/.test(value) && !/^'([^']|'')*'\s*(#.*)?$/.test(value)) {
    return error("yaml_syntax.single_quotes");
  }
  return /^\[[^"']*#/.test(value) ? error("yaml_syntax.hash_in_list") : undefined;
}

/** Picks one of our messages, since the parser's are in English only and full of grammar terms. */
function generalAdvice({ code, message }: YAMLError): Remark {
  if (code === "BAD_DQ_ESCAPE") return error("yaml_syntax.escape");
  if (/flow (map|sequence|collection)|flow-/i.test(message)) return error("yaml_syntax.brackets");
  if (/implicit (map )?keys? need/i.test(message)) return error("yaml_syntax.colon");
  if (/^(BAD_INDENT|BLOCK_AS_IMPLICIT_KEY)$/.test(code)) return error("yaml_syntax.indentation");
  return error("yaml_syntax.other");
}

/** Explains a parser's error to someone who does not know YAML's grammar. */
export function explainSyntaxError(fault: YAMLError, line: string): Remark {
  if (fault.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) {
    return error("tab_indentation");
  }
  if (/^ *\u00a0/.test(line)) {
    return error("yaml_syntax.no_break_indent");
  }
  if (/^[^:]*:\u00a0/.test(line)) {
    return error("yaml_syntax.no_break_colon");
  }
  if (line.startsWith("```")) {
    return error("yaml_syntax.fence");
  }
  if (fault.code === "RESOURCE_EXHAUSTION") return error("too_deep");
  if (fault.code === "MULTIPLE_DOCS") {
    return error("yaml_syntax.documents");
  }
  return quotingAdvice(line) ?? generalAdvice(fault);
}

/** Stands in for a value whose syntax is wrong, so that the rest of the file can be read. */
export const SKIPPED = "\ue000";

/**
 * Replaces a badly quoted value by `SKIPPED`, padded so that no offset changes. Returns undefined
 * if the line's fault is not in its value alone.
 */
export function mendLine(line: string): string | undefined {
  if (!quotingAdvice(line) || /^ *[\t\u00a0]/.test(line)) return undefined;
  const value = valueOn(line);
  const start = line.trimEnd().length - value.length;
  return line.slice(0, start) + SKIPPED.padEnd(value.length) + line.slice(start + value.length);
}
