import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";
import { newToken } from "./tokens";

// Encrypts the passwords that the site must be able to read back. Wherever possible, the key is
// kept out of the database and its backups.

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

/** Sets the source of secrets. Until then, only the process that sealed a value can unseal it. */
export function sealWith(source: KeySource): void {
  shared.source = source;
}

/** Derives the key with scrypt, which is slow on purpose: the secret may be a chosen password. */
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

/**
 * Decrypts a value. Returns undefined if its key is gone, as after a restore on another machine.
 */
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
