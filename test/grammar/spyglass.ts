import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ErrorSeverity, FileNode } from "@spyglassmc/core";
import { binder, dependency } from "@spyglassmc/java-edition";
import { standsIn } from "./missing-ids";
import { readReport } from "./reports";
import { openProject } from "./spyglass-project";

const LANGUAGES = { ".mcfunction": "mcfunction", ".json": "json", ".mcmeta": "json" };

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

  async function checkText(file, text) {
    const uri = uriOf(file);
    project.bindUri(uri);
    await project.onDidOpen(uri, LANGUAGES[path.extname(file)], 1, text);
    const { node } = project.getClientManaged(uri);
    project.onDidClose(uri);
    // Forget what the file defined, so that no result depends on the files checked before.
    project.symbols.clear({ uri });
    return [
      ...crashes.splice(0).map((message) => ({ message, isWarning: false })),
      ...FileNode.getErrors(node).map(({ message, range, severity }) => ({
        message: `${message}, at: ${text.slice(range.start, range.start + 50).split("\n")[0]}`,
        isWarning: severity !== ErrorSeverity.Error,
      })),
    ];
  }

  /** Says what kind of file the game takes this for, and under which id. */
  const resourceAt = (file) =>
    binder.dissectUri(uriOf(file), { roots: project.roots, project: project.ctx });

  async function checkFile(file, text) {
    if (file.includes("/") && !resourceAt(file)?.ok)
      return [{ message: `${version} reads no such file in that folder`, isWarning: true }];
    const language = LANGUAGES[path.extname(file)];
    if (!language) return [];
    return [...(language === "json" ? jsonErrors(text) : []), ...(await checkText(file, text))];
  }

  /** Most files of a data pack are the same from one test to the next. */
  const checked = new Map();
  function checkOnce(file, text) {
    const key = `${file}\0${text}`;
    if (!checked.has(key)) checked.set(key, checkFile(file, text));
    return checked.get(key);
  }

  const isOld = dependency.ReleaseVersion.cmp(version, "1.21") < 0;
  return {
    async checkCommand(command) {
      const file = `data/check/${isOld ? "functions" : "function"}/line.mcfunction`;
      return (await checkText(file, command)).filter((one) => standsIn([], command, one));
    },
    /** Checks a data pack or a resource pack, given as the text of each file by its path. */
    async checkPack(files) {
      const resources = Object.keys(files)
        .map(resourceAt)
        .filter((one) => one?.ok);
      const complaints = [];
      for (const [file, text] of Object.entries(files))
        for (const one of await checkOnce(file, text))
          if (standsIn(resources, text, one))
            complaints.push({ ...one, message: `${file}: ${one.message}` });
      return complaints;
    },
    async close() {
      await project.close();
      rmSync(folder, { recursive: true });
    },
  };
}
