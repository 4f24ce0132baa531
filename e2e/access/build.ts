import { readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../bin/checkout.js";
import { OUTSIDE_NEXT } from "../../cli/server/http/route-patterns";

const manifest = (name) => JSON.parse(readFileSync(path.join(PACKAGE_ROOT, ".next", name), "utf8"));

/** Next.js shows these in place of another page. */
const ERROR_PAGES = ["/_global-error", "/_not-found"];

/** What the production build serves, by the names that the table uses. */
export function readBuild() {
  const paths = manifest("app-path-routes-manifest.json");
  const ofKind = (kind) =>
    Object.entries(paths).flatMap(([file, served]) =>
      file.endsWith(`/${kind}`) && !ERROR_PAGES.includes(served) ? [served] : [],
    );
  const actions = Object.entries(manifest("server/server-reference-manifest.json").node).map(
    ([id, { filename, exportedName, workers }]) => {
      // A server action can only be posted to a page that uses it. Prefer one with no parameter.
      const pages = Object.keys(workers).map((worker) => paths[worker.replace(/^app/, "")]);
      const page = pages.find((one) => !/[[_]/.test(one)) ?? pages[0];
      return [`action ${filename}#${exportedName}`, { id, page }];
    },
  );
  const { rewrites } = manifest("routes-manifest.json");
  const rewritten = Object.values(rewrites).flatMap((all) => all.map(({ source }) => source));
  return {
    pages: ofKind("page"),
    routes: [
      ...ofKind("route"),
      ...rewritten,
      ...OUTSIDE_NEXT.map((file) => path.posix.dirname(file)),
    ],
    actions: new Map(actions),
  };
}

export const builtScript = () => manifest("build-manifest.json").rootMainFiles[0];
