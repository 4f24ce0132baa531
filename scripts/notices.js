// Writes the package's third-party licences from what the builds really hold.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { DIST_CONTENTS } from "../bin/bundles.js";
import { licenseSection, licenseTexts, readPackage, SITE_PACKAGES } from "../bin/licenses.js";
import { inRoot } from "../bin/root.js";

/** These licences require only that their notice be kept, so they may be bundled with MIT code. */
const PERMISSIVE =
  /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|Unlicense|CC0-1\.0|OFL-1\.1)$/;

/** Packages that reach the build through the style sheets, so webpack does not list them. */
const STYLE_PACKAGE = /^node_modules\/(tailwindcss|@fontsource(-variable)?\/[^/]+)$/;

/** @param {string[]} parts */
const read = (...parts) => readFileSync(inRoot(...parts), "utf8");

/** @param {string[]} folders */
export function requirePermissive(folders) {
  const others = folders
    .map(readPackage)
    .filter(({ license }) => license !== undefined && !PERMISSIVE.test(license))
    .map(({ title, license }) => `${title} (${license})`);
  if (others.length > 0) {
    throw new Error(`Check that an MIT package may bundle: ${others.join(", ")}.`);
  }
}

/**
 * The Apache 2.0 licence requires a copy of its text, which some packages that use it leave out.
 */
function apacheText() {
  const text = read("node_modules/@swc/helpers/LICENSE");
  return text.slice(0, text.indexOf("END OF TERMS AND CONDITIONS")).trimEnd();
}

export function writeNotices() {
  /** @type {[string, { dev?: true, devOptional?: true }][]} */
  const locked = Object.entries(JSON.parse(read("package-lock.json")).packages);
  const bundled = [
    ...new Set([
      ...JSON.parse(read(DIST_CONTENTS)).packages,
      ...readdirSync(SITE_PACKAGES).flatMap((file) => JSON.parse(read(SITE_PACKAGES, file))),
      ...locked.map(([folder]) => folder).filter((folder) => STYLE_PACKAGE.test(folder)),
    ]),
  ].sort();
  requirePermissive(bundled);
  const installed = locked
    .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional)
    .filter(([folder]) => existsSync(inRoot(folder)))
    .map(([folder]) => readPackage(folder))
    .map(({ title, license = "see its folder" }) => `${title} (${license})`);
  const { source } = JSON.parse(read("lib/contracts/minecraft/ids/vanilla-ids.json"));
  const blocks = JSON.parse(read("lib/modules/skyblock/blocks/looks.json"));

  const sections = [
    "Classeur's built files hold code, fonts, icons and data from the works below.\n",
    licenseTexts(bundled),
    licenseSection(
      [`The list of Minecraft's ids, from ${source}`],
      read("lib/contracts/minecraft/ids/vanilla-ids.license.txt"),
    ),
    licenseSection(
      [`SkyBlock's tables of blocks, from ${blocks.source}`],
      read("lib/modules/skyblock/blocks/tables.license.txt"),
    ),
    licenseSection(["Apache-2.0, for the packages above that only name it"], apacheText()),
    licenseSection(
      ["Installed beside Classeur by npm, each under its own terms"],
      installed.join("\n"),
    ),
  ];
  writeFileSync(inRoot("dist/THIRD-PARTY-LICENSES.txt"), sections.join("\n"));
}
