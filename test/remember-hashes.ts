import { afterEach, beforeEach, vi } from "vitest";
import * as passwords from "@/lib/core/auth/passwords";

// Hashing a password takes a third of a second on purpose, and most tests use the same password. So
// each distinct call goes to the real function once, and its answer is reused.

function remembering(compute, answers) {
  return (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, compute(...args));
    return answers.get(key);
  };
}

const answers = { hashNewPassword: new Map(), passwordMatches: new Map() };

/** Call this at the top of a test file that signs in often and does not test hashing itself. */
export function rememberHashes() {
  beforeEach(() => {
    for (const [name, known] of Object.entries(answers)) {
      const remembered = remembering(passwords[name], known);
      vi.spyOn(passwords, name).mockImplementation(remembered);
    }
  });
  afterEach(() => vi.restoreAllMocks());
}
