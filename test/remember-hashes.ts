import { afterEach, beforeEach, vi } from "vitest";
import * as passwords from "@/lib/core/auth/passwords";

// Hashing takes a third of a second on purpose, and most tests use one password. The real
// functions give every answer, but each only once.

function remembering(compute, answers) {
  return (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, compute(...args));
    return answers.get(key);
  };
}

const answers = { hashNewPassword: new Map(), passwordMatches: new Map() };

/** For a file whose tests are not about hashing. */
export function rememberHashes() {
  beforeEach(() => {
    for (const [name, known] of Object.entries(answers)) {
      const remembered = remembering(passwords[name], known);
      vi.spyOn(passwords, name).mockImplementation(remembered);
    }
  });
  afterEach(() => vi.restoreAllMocks());
}
