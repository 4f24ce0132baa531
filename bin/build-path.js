import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * A path of one part names nobody, and could be a route's, as /app is. One with other characters
 * is escaped differently from file to file, and replacing only some would break the site.
 * @param {string} root
 */
export const canHide = (root) => /^(\/[\w.@+-]+){2,}$/.test(root);

/**
 * Next.js names modules by their absolute paths, which it only compares with each other. Giving
 * them all another root keeps the builder's folders out of a package.
 * @param {string} build @param {string} root
 */
export function hideBuildPath(build, root) {
  if (!canHide(root)) return;
  const server = readdirSync(path.join(build, "server"), { recursive: true, encoding: "utf8" });
  const files = [...readdirSync(build), ...server.map((file) => path.join("server", file))];
  const mention = new RegExp(`(?<=["'\`]|file://)${root.replace(/[.+]/g, "\\$&")}(?=[/"'\`])`, "g");
  for (const file of files.filter((name) => /\.js(on)?$/.test(name))) {
    // A route may be named like a file.
    if (statSync(path.join(build, file)).isDirectory()) continue;
    const text = readFileSync(path.join(build, file), "utf8");
    const hidden = text.replace(mention, "/classeur");
    if (hidden !== text) writeFileSync(path.join(build, file), hidden);
  }
}
