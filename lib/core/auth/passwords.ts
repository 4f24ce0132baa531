import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/platform/base/limits";
import { Refusal } from "@/lib/platform/base/refusal";

/**
 * scrypt's N, r and p, which use 32 MB. They are stored with each hash so that they can be raised.
 */
const COST = "32768,8,3";
const KEY_BYTES = 32;

export function derive(password: string, cost: string, salt: string): Promise<Buffer> {
  const [N, r, p] = cost.split(",").map(Number);
  return new Promise((resolve, reject) => {
    const options = { N, r, p, maxmem: 256 * 1024 * 1024 };
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashNewPassword(password: string): Promise<string> {
  if (password.length < MIN_PASSWORD_LENGTH || password.length > MAX_PASSWORD_LENGTH) {
    const range = `${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH}`;
    throw new Refusal("weak_password", `A password has ${range} characters.`);
  }
  const salt = randomBytes(16).toString("hex");
  return `scrypt:${COST}:${salt}:${(await derive(password, COST, salt)).toString("hex")}`;
}

/** Takes just as long when there is no hash, so that timing does not reveal which names exist. */
export async function passwordMatches(password: string, hash = ""): Promise<boolean> {
  const [, cost = COST, salt = "", stored = ""] = hash.split(":");
  const expected = Buffer.from(stored, "hex");
  const given = await derive(password.slice(0, MAX_PASSWORD_LENGTH + 1), cost, salt);
  return expected.length === given.length && timingSafeEqual(expected, given);
}
