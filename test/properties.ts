import fc from "fast-check";

/** Seeded, so that a run never differs from the last. */
export const always = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 400 });

/** Texts made of a syntax's own pieces and of anything at all, lone surrogates included. */
export const soupOf = (...pieces) =>
  fc.string({
    unit: fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...pieces) },
      { weight: 1, arbitrary: fc.nat(0xffff).map((code) => String.fromCharCode(code)) },
    ),
    maxLength: 30,
    size: "max",
  });

/** A start, a few pieces repeated up to `length`, and an end: what makes a pattern backtrack. */
export function pumpedFrom(pieces, length) {
  const few = (minLength) =>
    fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength: 3 });
  return fc
    .tuple(few(0), few(1), few(0))
    .map(([start, pump, end]) => start.padEnd(length - end.length, pump) + end);
}

export const hostile = (pieces, length) => fc.oneof(soupOf(...pieces), pumpedFrom(pieces, length));
