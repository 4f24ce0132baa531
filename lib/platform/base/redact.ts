const HIDDEN = "[hidden]";

/**
 * A secret shorter than this is hidden only as a whole word, so as not to mangle ordinary words.
 */
const DISTINCT_LENGTH = 8;

/**
 * Patterns of secrets. The first group of each is kept, and the rest of the match is hidden. All
 * are anchored or bounded, so that they run in linear time on any text.
 */
const SECRET_SHAPES = [
  // A query's parameters, as Drizzle quotes them.
  /(\nparams: )[^]*/g,
  // The excerpt that a JSON.parse error quotes, which may come from a form with a password.
  /(Unexpected token )[^]{0,80}(?= is not valid JSON)/g,
  /(SyntaxError: )"[^]{0,80}(?= is not valid JSON)/g,
  /((?:\/|%2F)(?:login|invite|webhooks(?:\/|%2F)\d{1,30})(?:\/|%2F))[\w%-]{8,}/gi,
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,
  /(\bBearer )(?!<)\S+/gi,
  /((?:password|secret|token|authorization|cookie)["']?(?:=|(?<=["']): ?|: (?=["'])))(?:"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'|[^\s&]+)/gi,
  // A session cookie, then our tokens and server keys.
  /()(?<![\w-])eyJ[\w.-]{20,}/g,
  /()(?<![\w-])(?:cls_)?[\w-]{43}(?![\w-])/g,
];

// On the global object, because the CLI and Next.js are separate bundles in one process.
const known = ((globalThis as { classeurSecrets?: Map<string, RegExp> }).classeurSecrets ??=
  new Map<string, RegExp>());

/** Hides a value in every later log line, both as it is and URL-encoded. */
export function keepSecret(secret: string | undefined): void {
  if (!secret) return;
  for (const form of [secret, encodeURIComponent(secret)]) {
    const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = form.length < DISTINCT_LENGTH ? `(?<!\\w)${literal}(?!\\w)` : literal;
    known.set(form, new RegExp(pattern, "g"));
  }
}

export function redact(text: string): string {
  let safe = text;
  for (const secret of known.values()) safe = safe.replace(secret, HIDDEN);
  for (const shape of SECRET_SHAPES) safe = safe.replace(shape, `$1${HIDDEN}`);
  return safe;
}
