import fc from "fast-check";

/** Asserts a fast-check property. The seed is fixed, so every run tries the same cases. */
export const always = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 400 });

/**
 * Generates short texts that mix `pieces`, the tokens of a syntax, with arbitrary UTF-16 code
 * units, lone surrogates included.
 */
export const soupOf = (...pieces) =>
  fc.string({
    unit: fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...pieces) },
      { weight: 1, arbitrary: fc.nat(0xffff).map((code) => String.fromCharCode(code)) },
    ),
    maxLength: 30,
    size: "max",
  });

/**
 * Generates texts of `length` characters that repeat a few pieces between a start and an end. Such
 * texts make a careless regular expression backtrack.
 */
export function pumpedFrom(pieces, length) {
  const few = (minLength) =>
    fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength: 3 });
  return fc
    .tuple(few(0), few(1), few(0))
    .map(([start, pump, end]) => start.padEnd(length - end.length, pump) + end);
}

export const hostile = (pieces, length) => fc.oneof(soupOf(...pieces), pumpedFrom(pieces, length));
