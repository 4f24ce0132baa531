import { isPair, parseDocument, visit } from "yaml";

// A plugin's config.yml may hold the password of its database. The site's copy has a placeholder in
// its place, and each server gets its own value back.

export const FILE_WITH_SECRETS = "config.yml";

/** Maps the path of a key to its value as written in the file, quotes included. */
export type Secrets = Record<string, string>;

const MARK = "KEPT_ON_SERVER";
const PLACEHOLDER = new RegExp(`(["']?)${MARK}/([\\w.-]+)\\1`, "g");
const PASSWORD_KEY = /(?:passwo?r?d|pwd|mot.?de.?passe|(?:^|[_.-])(?:pass|mdp))$/i;
const TOKEN_KEY = /(?:secret|token|(?:api|secret|access)[_-]?key)$/i;
const SECRET_ADDRESS = /^(?:jdbc|mysql|mariadb|postgres|redis|mongodb)[\w+]*:.*(?:@|password=)/i;

/**
 * A key named `secret` or `token` may also hold a label or a price, so its value counts only if it
 * is long and has no spaces.
 */
const isSecret = (key: string, value: string) =>
  PASSWORD_KEY.test(key) ||
  (TOKEN_KEY.test(key) && /^\S{12,}$/.test(value)) ||
  SECRET_ADDRESS.test(value);

/**
 * A quick first test: a file that does not match this pattern has no secret. The pattern means the
 * same in JavaScript and in PostgreSQL.
 */
export const MAY_HOLD_SECRET = `(pass[a-z]*|pwd|mdp|secret|token|key)["']?\\s*:|://.*@|password=`;

interface Found {
  path: string;
  from: number;
  to: number;
  isBlank: boolean;
}

/**
 * Reads as much as it can of a file with YAML errors, since such a file is sent to the site too.
 */
function findSecrets(text: string): Found[] {
  if (!new RegExp(MAY_HOLD_SECRET, "i").test(text)) return [];
  const found: Found[] = [];
  const uses = new Map<string, number>();
  const document = parseDocument(text.replaceAll("\t", " "), { uniqueKeys: false });
  visit(document, {
    Scalar(role, { value, range }, ancestors) {
      if (role === "key" || !range || range[0] === range[1] || typeof value === "boolean") return;
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      if (!isSecret(keys.at(-1) ?? "", String(value))) return;
      const path = keys.join(".").replace(/[^\w.-]/g, "_") || "_";
      const use = (uses.get(path) ?? 0) + 1;
      uses.set(path, use);
      found.push({
        path: use === 1 ? path : `${path}.${use}`,
        from: range[0],
        // A block scalar's range includes its last line break. Leave that in place for the next
        // key.
        to: range[0] + text.slice(range[0], range[1]).trimEnd().length,
        isBlank: value === "" || value === null,
      });
    },
  });
  return found.filter(({ from, to }) => !text.slice(from, to).includes(MARK));
}

const valuesOf = (text: string, found: Found[]): Secrets =>
  Object.fromEntries(found.map(({ path, from, to }) => [path, text.slice(from, to)]));

/**
 * The secrets in a file, including blank ones. A server whose database has no password must get its
 * blank value back too.
 */
export const secretsIn = (text: string): Secrets => valuesOf(text, findSecrets(text));

/** Replaces each secret with a placeholder. Returns the new text and the secrets taken out. */
export function hideSecrets(text: string): { text: string; secrets: Secrets } {
  const found = findSecrets(text).filter(({ isBlank }) => !isBlank);
  const hidden = found.map(
    ({ path, from }, index) => `${text.slice(found[index - 1]?.to ?? 0, from)}${MARK}/${path}`,
  );
  return {
    text: hidden.join("") + text.slice(found.at(-1)?.to ?? 0),
    secrets: valuesOf(text, found),
  };
}

export const hasPlaceholders = (text: string): boolean => text.includes(`${MARK}/`);

/** Replaces each placeholder with its secret. One that is not in `secrets` is left as it is. */
export const fillSecrets = (text: string, secrets: Secrets): string =>
  text.replace(PLACEHOLDER, (placeholder, _quote, path: string) =>
    Object.hasOwn(secrets, path) ? (secrets[path] ?? placeholder) : placeholder,
  );
