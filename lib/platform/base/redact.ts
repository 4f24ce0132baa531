const HIDDEN = "[hidden]";

/** Shorter values are hidden only as whole words, or they would eat into ordinary ones. */
const DISTINCT_LENGTH = 8;

/** The first group of each is kept. All are anchored or bounded, to stay linear on any text. */
const SECRET_SHAPES = [
  // A query's parameters, as Drizzle quotes them.
  /(\nparams: )[^]*/g,
  // The excerpt that JSON.parse quotes, which may be of a form with a password.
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

/** Keeps a value out of every later log line, as it is and as a URL would carry it. */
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
