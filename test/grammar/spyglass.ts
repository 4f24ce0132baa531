import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as core from "@spyglassmc/core";
import { binder, dependency } from "@spyglassmc/java-edition";
import { readReport } from "./reports";
import { openProject } from "./spyglass-project";

const LANGUAGES = { ".mcfunction": "mcfunction", ".json": "json", ".mcmeta": "json" };
const CATEGORIES = { data: core.DataFileCategories, assets: core.AssetsFileCategories };

/** In a namespace of its own, a pack must hold every file that it names. */
function ownIds(files) {
  const folders = new Set(Object.keys(files).map((file) => file.split("/", 2).join("/")));
  return [...folders]
    .map((folder) => folder.split("/"))
    .filter(([kind, namespace]) => kind in CATEGORIES && namespace !== "minecraft")
    .map(([kind, namespace]) => ({ category: CATEGORIES[kind], namespace }));
}

/** Spyglass forgives a JSON file that ends too early, and the game does not. */
function jsonErrors(text) {
  try {
    JSON.parse(text);
    return [];
  } catch ({ message }) {
    return [{ message, isWarning: false }];
  }
}

/**
 * Spyglass for one version of the game. Each check returns a list of complaints. A complaint that
 * `isWarning` may be about something that the game ignores, such as an unknown key.
 */
export async function openSpyglass(reports, reportName, version) {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-spyglass-"));
  const report = readReport(reports, reportName);
  const crashes = [];
  const onCrash = (...details) => crashes.push(`Spyglass crashed: ${details.join(" ")}`);
  const project = await openProject({ folder, version, report, onCrash });
  const uriOf = (file) => new URL(file, project.projectRoots[0]).href;

  /**
   * An id counts as unknown only if we hold the list that it belongs in. The report lacks the ids
   * that come from the game's own packs, such as tags. Objectives and teams are made during play.
   */
  function knowIds(...more) {
    const builtIn = { category: Object.keys(report.registries), namespace: "minecraft" };
    const undeclaredSymbol = [
      // The game takes any sound's id, and plays nothing if no resource pack has it.
      { if: { ...builtIn, category: "sound_event" }, then: { report: "warning" } },
      { if: [builtIn, ...more], then: { report: "error" } },
    ];
    project.config = { ...project.config, lint: { undeclaredSymbol } };
  }

  async function checkText(file, text) {
    const uri = uriOf(file);
    await project.onDidOpen(uri, LANGUAGES[path.extname(file)], 1, text);
    const { node } = project.getClientManaged(uri);
    project.onDidClose(uri);
    return [
      ...crashes.splice(0).map((message) => ({ message, isWarning: false })),
      ...core.FileNode.getErrors(node).map(({ message, range, severity }) => ({
        message: `${message}, at: ${text.slice(range.start, range.start + 50).split("\n")[0]}`,
        isWarning: severity !== core.ErrorSeverity.Error,
      })),
    ];
  }

  async function checkFile(file, text) {
    const isInPlace = binder.dissectUri(uriOf(file), {
      roots: project.roots,
      project: project.ctx,
    });
    if (file.includes("/") && !isInPlace?.ok)
      return [{ message: `${version} reads no such file in that folder`, isWarning: true }];
    const language = LANGUAGES[path.extname(file)];
    if (!language) return [];
    return [...(language === "json" ? jsonErrors(text) : []), ...(await checkText(file, text))];
  }

  const isOld = dependency.ReleaseVersion.cmp(version, "1.21") < 0;
  return {
    checkCommand(command) {
      knowIds();
      return checkText(`data/check/${isOld ? "functions" : "function"}/line.mcfunction`, command);
    },
    /** Checks a data pack or a resource pack, given as the text of each file by its path. */
    async checkPack(files) {
      const uris = Object.keys(files).map(uriOf);
      knowIds(...ownIds(files));
      project.bindUri(uris);
      const complaints = [];
      for (const [file, text] of Object.entries(files))
        for (const complaint of await checkFile(file, text))
          complaints.push({ ...complaint, message: `${file}: ${complaint.message}` });
      for (const uri of uris) project.symbols.clear({ uri });
      return complaints;
    },
    async close() {
      await project.close();
      rmSync(folder, { recursive: true });
    },
  };
}
