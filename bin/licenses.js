// Finds which packages a bundle holds, and reads their licences.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inRoot } from "./root.js";

// Next.js includes copies of other packages under next/dist/compiled/.
const PACKAGE_FOLDER = /node_modules\/(.*node_modules\/)?(next\/dist\/compiled\/)?(@[^/]+\/)?[^/]+/;
const LICENSE_FILE = /^((un)?licen[cs]e|copying|notice)/i;
const RULE = "=".repeat(78);

/** @param {string} folder */
const licenseFiles = (folder) => readdirSync(inRoot(folder)).filter((f) => LICENSE_FILE.test(f));

/**
 * The folders, relative to the root, of the packages that own these files.
 * @param {string[]} files
 */
export function packagesOf(files) {
  const owners = files.flatMap(
    (file) => PACKAGE_FOLDER.exec(file.replaceAll("\\", "/"))?.[0] ?? [],
  );
  // A folder under next/dist/compiled/ with no package.json belongs to Next.js itself.
  const folders = [...new Set(owners)].map((folder) =>
    existsSync(inRoot(folder, "package.json")) ? folder : folder.replace(/\/dist\/compiled.*/, ""),
  );
  return [...new Set(folders)].sort();
}

/** @param {string} folder */
export function readPackage(folder) {
  const manifest = JSON.parse(readFileSync(inRoot(folder, "package.json"), "utf8"));
  const name = folder.replace(/.*(node_modules|dist\/compiled)\//, "");
  const inNext = folder.includes("next/dist/compiled/");
  const texts = licenseFiles(folder).map((file) => readFileSync(inRoot(folder, file), "utf8"));
  return {
    title: inNext ? `${name}, as carried by next` : `${name} ${manifest.version}`,
    /** @type {string | undefined} */
    license: manifest.license ?? manifest.licenses?.[0]?.type,
    text: texts.join("\n").replace(/\r\n?/g, "\n").trim(),
  };
}

/** @param {string[]} titles @param {string} text */
export const licenseSection = (titles, text) => [RULE, ...titles, RULE, "", text, ""].join("\n");

/**
 * Lists each distinct licence text once, under the names of the packages that it covers.
 * @param {string[]} folders
 */
export function licenseTexts(folders) {
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const { title, license, text } of folders.map(readPackage)) {
    const shown = text || `Published with no licence file, under ${license ?? "next's licence"}.`;
    const titles = titlesByText.get(shown) ?? [];
    titlesByText.set(shown, [...titles, license ? `${title} (${license})` : title]);
  }
  return [...titlesByText].map(([text, titles]) => licenseSection(titles, text)).join("\n");
}

export const SITE_PACKAGES = inRoot(".next/packages");

/**
 * @typedef {{ modules: Iterable<{ nameForCondition(): string | null }> }} Compilation
 * @typedef {{ tap(name: string, run: (compilation: Compilation) => void): void }} Hook
 */

/** A webpack plugin that records which packages each of the site's compilers has bundled. */
export const notePackages = {
  /** @param {{ options: { name: string }, hooks: { afterEmit: Hook } }} compiler */
  apply({ hooks, options }) {
    hooks.afterEmit.tap("notePackages", ({ modules }) => {
      const files = [...modules].flatMap((module) => module.nameForCondition() ?? []);
      mkdirSync(SITE_PACKAGES, { recursive: true });
      const packages = packagesOf(files.map((file) => path.relative(inRoot(), file)));
      writeFileSync(path.join(SITE_PACKAGES, `${options.name}.json`), JSON.stringify(packages));
    });
  },
};
