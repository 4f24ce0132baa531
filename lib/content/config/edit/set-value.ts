import { isMap, isSeq } from "yaml";
import { Refusal } from "@/lib/platform/base/refusal";
import { asWritten } from "../coerce";
import { formatProblem, isError } from "../load-config";
import { parseSource, readYaml, type Problem } from "../yaml/read-yaml";
import { keepComments } from "./comments";
import { fromJson, isSame, isSection, valueAt, withValue, type Data, type Path } from "./data";
import { locate, Source, valueOf } from "./source";
import { appendPair, insertItem, insertPair, removeMember, replaceValue } from "./splices";

const isEmpty = (data: Data | undefined) =>
  (Array.isArray(data) || isSection(data)) && Object.keys(data).length === 0;

export function readData(file: string, text: string): Data {
  const problems: Problem[] = [];
  const { root } = readYaml(file, text, problems);
  if (root) return asWritten(root) as Data;
  throw new Refusal("invalid_config", problems.filter(isError).map(formatProblem).join("\n"));
}

/**
 * Makes one change to the text. If the path goes through something that is not written in place,
 * such as an alias, that whole value is written out with the change in it.
 */
function spliceValue(text: string, data: Data, path: Path, value: Data | undefined): string {
  const source = new Source(text);
  const root = parseSource(text).contents;
  const wanted = withValue(data, path, value);
  const [key = ""] = path;
  if (!isMap(root)) return appendPair(source, key, valueAt(wanted, [key]) ?? {});

  const { parent, member, path: written } = locate(root, path);
  const parentPath = written.slice(0, -1);
  const next = valueAt(wanted, written);
  const isRemoval = value === undefined && written.length === path.length;
  // The whole parent is rewritten in two cases. If it loses its last member, it must become `{}` or
  // `[]`, or it would read as absent. If it was empty, its new content reads better as lines.
  const rewritesParent =
    parentPath.length > 0 &&
    (isRemoval ? member && parent.items.length === 1 : parent.items.length === 0);
  if (rewritesParent) return spliceValue(text, data, parentPath, valueAt(wanted, parentPath));
  if (member) {
    const edited =
      isRemoval || next === undefined
        ? removeMember(source, parent, member)
        : replaceValue(source, parent, member, next);
    return keepComments(source, parent.flow ? parent.range[0] : source.startOf(member), edited);
  }
  const step = written.at(-1) ?? "";
  return isMap(parent)
    ? insertPair(source, parent, step, next)
    : insertItem(source, parent, Number(step), next ?? []);
}

class Editor {
  private lastRead: { text: string; data: Data } | undefined;

  constructor(
    private readonly file: string,
    public text: string,
  ) {}

  read(): Data {
    if (this.lastRead?.text !== this.text)
      this.lastRead = { text: this.text, data: readData(this.file, this.text) };
    return this.lastRead.data;
  }

  /** Recurses into sections and lists, so that unchanged parts keep their lines and comments. */
  set(path: Path, old: Data | undefined, value: Data | undefined): void {
    if (isSame(old, value)) return;
    if (isEmpty(old) || isEmpty(value)) this.splice(path, value);
    else if (isSection(old) && isSection(value)) this.setSection(path, old, value);
    else if (Array.isArray(old) && Array.isArray(value)) this.setList(path, old, value);
    else this.splice(path, value);
  }

  private splice(path: Path, value: Data | undefined): void {
    const wasInList = Array.isArray(valueAt(this.read(), path.slice(0, -1)));
    this.text = spliceValue(this.text, this.read(), path, value);
    // Removing a key may uncover a duplicate of it, or a value inherited through a `<<` merge.
    const uncovered = value === undefined && !wasInList && valueAt(this.read(), path) !== undefined;
    if (uncovered) this.text = spliceValue(this.text, this.read(), path, value);
  }

  private setSection(path: Path, old: Data, value: Data): void {
    for (const key of new Set([...Object.keys(value), ...Object.keys(old)])) {
      this.set([...path, key], valueAt(old, [key]), valueAt(value, [key]));
    }
  }

  private setList(path: Path, old: Data[], value: Data[]): void {
    const shortest = Math.min(old.length, value.length);
    let tail = 0;
    while (tail < shortest && isSame(old.at(-1 - tail), value.at(-1 - tail))) tail++;
    const paired = shortest - tail;
    for (let index = 0; index < paired; index++)
      this.set([...path, String(index)], old[index], value[index]);
    for (let left = old.length; left > value.length; left--)
      this.splice([...path, String(paired)], undefined);
    for (const item of value.slice(paired, value.length - tail).toReversed())
      this.insert(path, paired, item);
  }

  private insert(path: Path, index: number, item: Data): void {
    const root = parseSource(this.text).contents;
    const { member, path: written } = isMap(root) ? locate(root, path) : {};
    const list = member && written?.length === path.length ? valueOf(member) : null;
    if (isSeq(list)) this.text = insertItem(new Source(this.text), list, index, item);
    else this.splice(path, (valueAt(this.read(), path) as Data[]).toSpliced(index, 0, item));
  }
}

function checkPath(data: Data, path: Path): void {
  for (const [depth, step] of path.entries()) {
    const parent = valueAt(data, path.slice(0, depth));
    const name = path.slice(0, depth).join(".");
    if (step === "")
      throw new Refusal(
        "invalid_input",
        "A path is keys with one dot between them, such as holo.chance.",
      );
    if (Array.isArray(parent) && !(/^\d+$/.test(step) && Number(step) <= parent.length)) {
      throw new Refusal(
        "invalid_input",
        `${name} is a list: give a position from 0 to ${parent.length}, not "${step}".`,
      );
    }
    if (parent !== undefined && !Array.isArray(parent) && !isSection(parent)) {
      throw new Refusal("invalid_input", `${name} is one value, so it has no "${step}".`);
    }
  }
}

/**
 * Sets one value in a YAML text, or removes it if `json` is null, changing as little text as
 * possible. The result is read back as Bukkit would read it, and refused unless it has that value.
 */
export function setValue(file: string, text: string, dottedPath: string, json: unknown): string {
  const path = dottedPath.normalize("NFC").split(".");
  const value = fromJson(json);
  const editor = new Editor(file, text);
  const before = editor.read();
  checkPath(before, path);
  const old = valueAt(before, path);
  if (isSame(old, value)) return text;

  // Removing a list item shifts the later ones into its place, so a removal is checked by comparing
  // the parent.
  const checked = value === undefined ? path.slice(0, -1) : path;
  try {
    editor.set(path, old, value);
    const after = valueAt(editor.read(), checked);
    if (isSame(after, valueAt(withValue(before, path, value), checked))) return editor.text;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw new Refusal(
    "invalid_input",
    `${dottedPath} would not read back as given: a key has a dot in it, the value is nested too deeply, or an alias needs what it replaces.`,
  );
}
