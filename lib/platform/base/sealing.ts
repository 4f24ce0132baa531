import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";
import { newToken } from "./tokens";

// Encrypts the passwords that the site must be able to use again, with a key that is kept out of
// the database and its backups wherever it can be.

const PREFIX = "sealed-1:";
const CIPHER = "aes-256-gcm";
const [IV_BYTES, TAG_BYTES] = [12, 16];

export interface KeySource {
  /** The secret to seal with. */
  current(): string;
  /** Every secret that a stored value may have been sealed with. */
  known(): string[];
}

function keyOfThisProcess(): KeySource {
  const secret = newToken();
  return { current: () => secret, known: () => [secret] };
}

// On the global object, since the CLI's bundle and the site's each have a copy of this module.
const shared = ((
  globalThis as { classeurSealing?: { source: KeySource; keys: Map<string, Buffer> } }
).classeurSealing ??= { source: keyOfThisProcess(), keys: new Map<string, Buffer>() });

/** Until this is called, what is sealed can be opened only by the process that sealed it. */
export function sealWith(source: KeySource): void {
  shared.source = source;
}

/** Slow on purpose, since the secret may be a password that a person chose. */
function keyOf(secret: string): Buffer {
  const key = shared.keys.get(secret) ?? scryptSync(secret, PREFIX, 32);
  shared.keys.set(secret, key);
  return key;
}

export const isSealed = (text: string): boolean => text.startsWith(PREFIX);

export function seal(text: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(shared.source.current()), iv);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return PREFIX + Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64");
}

/** Undefined if its key is gone, as after a restore on another machine. */
export function unseal(sealed: string): string | undefined {
  const bytes = Buffer.from(sealed.slice(PREFIX.length), "base64");
  for (const secret of shared.source.known()) {
    try {
      const decipher = createDecipheriv(CIPHER, keyOf(secret), bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const body = decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES));
      return Buffer.concat([body, decipher.final()]).toString();
    } catch {
      // It was sealed with another secret.
    }
  }
  return undefined;
}
