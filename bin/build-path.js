import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Whether `root` can safely be replaced throughout the build. A path with a single segment, such as
 * /app, reveals nothing and could also be a route. A path with unusual characters is escaped
 * differently from file to file, and replacing only some mentions would break the site.
 * @param {string} root
 */
export const canHide = (root) => /^(\/[\w.@+-]+){2,}$/.test(root);

/**
 * Replaces `root` with /classeur in the build, so that a published package does not reveal the
 * folders of whoever built it. This is safe because Next.js uses these absolute paths only as
 * module names, which it compares with each other.
 * @param {string} build @param {string} root
 */
export function hideBuildPath(build, root) {
  if (!canHide(root)) return;
  const server = readdirSync(path.join(build, "server"), { recursive: true, encoding: "utf8" });
  const files = [...readdirSync(build), ...server.map((file) => path.join("server", file))];
  const mention = new RegExp(`(?<=["'\`]|file://)${root.replace(/[.+]/g, "\\$&")}(?=[/"'\`])`, "g");
  for (const file of files.filter((name) => /\.js(on)?$/.test(name))) {
    // A route such as /api/v1/openapi.json has a folder that is named like a file.
    if (statSync(path.join(build, file)).isDirectory()) continue;
    const text = readFileSync(path.join(build, file), "utf8");
    const hidden = text.replace(mention, "/classeur");
    if (hidden !== text) writeFileSync(path.join(build, file), hidden);
  }
}
