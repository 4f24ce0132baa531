import fc from "fast-check";
import { expect, test } from "vitest";
import { isAsset, splitItem } from "@/lib/platform/base/asset";
import { always, hostile } from "@/test/properties";
import { canonicalUuid, UUID_PATTERN } from "../identity";
import { ID_TYPES, resolveItem } from "./resolve-item";

const PIECES = [
  ..."#:_/.- ;\nİ",
  ...["minecraft:", "mmoitems:", "pack:", "card:", "diamond", "PIG", "logs", "ruby", "_north"],
  ...["__proto__", "constructor"],
];
const content = new Map([["ruby", new Set(["pack"])]]);
const written = fc.oneof(
  hostile(PIECES, 10_000),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 3 }),
);
const scope = fc.constantFrom(...ID_TYPES).map((type) => ({ type, content }));

test("an id that is not called invalid is safe to put in a command", () => {
  always(written, scope, (text, within) => {
    const { kind, id } = resolveItem(text, within);
    if (kind !== "invalid") expect(id).toMatch(/^[a-z0-9_./:-]*$/);
  });
});

test("the spaces around an id change nothing, and a resolved id resolves to itself", () => {
  always(written, scope, (text, within) => {
    const resolved = resolveItem(text, within);
    expect(resolveItem(` ${text}\t`, within)).toEqual(resolved);
    if (resolved.kind === "vanilla" || resolved.kind === "mmoitems")
      expect(resolveItem(resolved.id.toUpperCase(), within)).toEqual(resolved);
  });
});

test("an item's asset splits into parts that make it up again", () => {
  always(written, (text) => {
    const asset = `holo:${text}`;
    if (isAsset(asset)) expect(splitItem(asset)).toEqual({ kind: "holo", id: text });
    if (/[\s:;/]/.test(text)) expect(isAsset(asset)).toBe(false);
  });
});

test("every spelling of a UUID is the same player", () => {
  always(fc.uuid(), (uuid) => {
    for (const spelling of [uuid.toUpperCase(), uuid.replaceAll("-", "")]) {
      expect(spelling).toMatch(UUID_PATTERN);
      expect(canonicalUuid(spelling)).toBe(uuid);
    }
    expect(`${uuid}\n`).not.toMatch(UUID_PATTERN);
  });
});
