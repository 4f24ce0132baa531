import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hideBuildPath } from "@/bin/build-path.js";
import { packagesOf } from "@/bin/licenses.js";
import { requirePermissive } from "@/scripts/notices.js";

function afterHiding(root, text) {
  const build = mkdtempSync(path.join(tmpdir(), "classeur-build-"));
  onTestFinished(() => rmSync(build, { recursive: true }));
  const file = path.join(build, "server/openapi.json/route.js");
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  hideBuildPath(build, root);
  return readFileSync(file, "utf8");
}

test("a build forgets its folder, and keeps what only looks like it", () => {
  const others = '"/srv/a.b2/x" "/old/srv/a.b/x" "/srv/axb/x"';
  expect(afterHiding("/srv/a.b", `"/srv/a.b/app" "file:///srv/a.b" ${others}`)).toBe(
    `"/classeur/app" "file:///classeur" ${others}`,
  );
});

test.each(["/app", "/home/zoé/site"])("a build in %s is left as it is", (root) => {
  expect(afterHiding(root, `"${root}/page"`)).toBe(`"${root}/page"`);
});

test("a bundled file belongs to the innermost package", () => {
  const files = [
    "lib/platform/base/time.ts",
    "node_modules/@auth/core/index.js",
    "node_modules/a/node_modules/b/index.js",
    "node_modules/next/dist/compiled/cookie/index.js",
    "node_modules/next/dist/server/next.js",
  ];
  expect(packagesOf(files)).toEqual([
    "node_modules/@auth/core",
    "node_modules/a/node_modules/b",
    "node_modules/next",
    "node_modules/next/dist/compiled/cookie",
  ]);
});

test("a licence that asks for more than a notice stops the packing", () => {
  const og = "node_modules/next/dist/compiled/@vercel/og";
  expect(() => requirePermissive(["node_modules/react", og])).toThrow(
    "may bundle: @vercel/og, as carried by next (MPL-2.0).",
  );
});
