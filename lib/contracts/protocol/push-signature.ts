import { createHash, createHmac } from "node:crypto";

export const PUSH_PATH = "/v1/config";

export const PUSH_HEADERS = {
  time: "classeur-time",
  digest: "classeur-digest",
  signature: "classeur-signature",
} as const;

/** The codes with which a game server's API refuses a push, and the HTTP status of each. */
export const PUSH_REFUSALS = {
  not_found: 404,
  bad_signature: 401,
  clock_skew: 401,
  replayed: 409,
  too_large: 413,
  invalid_push: 400,
} as const;

export type PushRefusal = keyof typeof PUSH_REFUSALS;

export const digestOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex");

/**
 * Signs a push. The HMAC key is the digest of the server's key, since the site stores only that
 * digest. The signature covers the body's digest and not the body, so that the receiver can refuse
 * a forged push before reading its body.
 */
export const pushSignature = (keyDigest: string, time: string, bodyDigest: string): string =>
  createHmac("sha256", keyDigest).update(`POST ${PUSH_PATH}\n${time}\n${bodyDigest}`).digest("hex");

export function pushHeaders(keyDigest: string, at: Date, body: string): Record<string, string> {
  const [time, digest] = [String(at.getTime()), digestOf(body)];
  return {
    "content-type": "application/json",
    [PUSH_HEADERS.time]: time,
    [PUSH_HEADERS.digest]: digest,
    [PUSH_HEADERS.signature]: pushSignature(keyDigest, time, digest),
  };
}
