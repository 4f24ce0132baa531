import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutStencil, fillStencil } from "./stencil";

/** Empty, too short to compress, and longer than one block of plain bytes. */
const text = fc
  .tuple(fc.uint8Array({ minLength: 1, maxLength: 40 }), fc.constantFrom(0, 1, 24, 900, 70_000))
  .map(([pattern, length]) => Buffer.alloc(length, pattern));

test("a filled stencil is valid gzip of its runs and fillings in turn", () =>
  fc.assert(
    fc.asyncProperty(
      text,
      fc.array(fc.tuple(text, text), { maxLength: 6 }),
      async (first, rest) => {
        const stencil = await cutStencil([first, ...rest.map(([, run]) => run)]);
        const fillings = rest.map(([filling]) => filling);
        // `gunzipSync` also checks the checksum and the length.
        const page = gunzipSync(fillStencil(stencil, fillings));
        expect(page.equals(Buffer.concat([first, ...rest.flat()]))).toBe(true);
      },
    ),
    { seed: 1, numRuns: 60 },
  ));
