import { isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { error, warning, type KeyPath, type Remark } from "@/lib/content/catalog/finding";
import { Budget, type Size } from "./budget";
import { MAX_DEPTH } from "./limits";
import { readKeyText, readPlainScalar } from "./plain-scalar";
import { SKIPPED } from "./syntax-errors";
import {
  emptySection,
  Unreadable,
  type Report,
  type YamlEntry,
  type YamlNode,
  type YamlSection,
} from "./tree";

/** Matches a comment that was probably meant as a value: an unquoted `#ff8800` or `#undead`. */
const LOST_TO_COMMENT = /^ *(#[0-9a-f]{6}\b|#[\w:./-]+(?= *(?:[\r\n]|$)))/i;

interface Anchor {
  node: YamlNode | null;
  size: Size;
  offset: number;
  path: KeyPath;
  used: boolean;
}

/** Turns the parser's nodes into our tree, by Bukkit's rules. */
export class Converter {
  private readonly anchors = new Map<string, Anchor>();
  private readonly everyAnchor: [string, Anchor][] = [];
  private readonly earlyAliases = new Set<string>();
  private readonly path: (string | number)[] = [];
  private readonly budget = new Budget();
  /** Maps the start offset of each key and value to its end offset. */
  readonly ends = new Map<number, number>();
  /** The paths of the values that were left out because of a syntax error. */
  readonly skipped: KeyPath[] = [];

  constructor(
    private readonly text: string,
    private readonly report: Report,
    private readonly isMended: boolean,
  ) {}

  convertDocument(root: ParsedNode | null): YamlNode | null {
    const node = this.convert(root, 0);
    for (const [name, { used, offset, path }] of this.everyAnchor) {
      if (used || this.earlyAliases.has(name) || !/^[0-9a-fk-or#]/i.test(name)) continue;
      this.report(offset, warning("anchor_as_color", { name }), path);
    }
    return node;
  }

  private note(offset: number, remark: Remark): void {
    this.report(offset, remark, [...this.path]);
  }

  private convertItems(parsed: readonly ParsedNode[], depth: number): YamlNode[] {
    const items: YamlNode[] = [];
    for (const item of parsed) {
      this.path.push(items.length);
      const node = this.convert(item, depth + 1);
      this.path.pop();
      if (node) items.push(node);
    }
    return items;
  }

  private convert(parsed: ParsedNode | null, depth: number): YamlNode | null {
    if (!parsed) return null;
    const offset = parsed.range[0];
    if (isAlias(parsed)) return this.resolveAlias(parsed.source, offset, depth);
    if (parsed.tag?.startsWith("!")) {
      const start = this.text.lastIndexOf(parsed.tag, offset);
      return this.skip(start < 0 ? offset : start, error("yaml_syntax.tag", { tag: parsed.tag }));
    }
    const measure = parsed.anchor ? this.budget.measureFrom(depth) : undefined;
    const characters = isScalar(parsed) ? parsed.range[1] - offset : 0;
    this.budget.spend({ values: 1, characters, depth: 0 }, depth, offset);
    let node: YamlNode | null;
    if (isScalar(parsed)) node = this.convertScalar(parsed);
    else if (isMap(parsed)) node = this.convertMap(parsed, depth);
    else node = { kind: "list", offset, items: this.convertItems(parsed.items, depth) };
    if (parsed.anchor && measure) {
      const anchor = { node, size: measure(), offset, path: [...this.path], used: false };
      this.anchors.set(parsed.anchor, anchor);
      this.everyAnchor.push([parsed.anchor, anchor]);
    }
    return node;
  }

  /** An alias is charged the full size of its anchor's content, which stops alias bombs. */
  private resolveAlias(name: string, offset: number, depth: number): YamlNode | null {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.earlyAliases.add(name);
      return this.skip(offset, error("yaml_syntax.alias", { name }));
    }
    anchor.used = true;
    this.budget.spend(anchor.size, depth, offset);
    return anchor.node;
  }

  private skip(offset: number, remark?: Remark): null {
    if (remark) this.report(offset, remark);
    this.skipped.push([...this.path]);
    return null;
  }

  private convertScalar(scalar: Scalar.Parsed): YamlNode | null {
    const source = String(scalar.value).normalize("NFC");
    const isPlain = scalar.type === "PLAIN" && !scalar.tag?.endsWith(":str");
    const value = isPlain ? readPlainScalar(source) : source;
    const offset = scalar.range[0];
    if (source === SKIPPED && this.isMended) return this.skip(offset);
    this.ends.set(offset, scalar.range[1]);
    if (value !== null) return { kind: "scalar", offset, value, source };
    const [typed, text] = LOST_TO_COMMENT.exec(this.text.slice(offset, offset + 120)) ?? [];
    if (typed && text) {
      const key = /^#[0-9a-f]{6}$/i.test(text) ? "comment_as_color" : "comment_as_tag";
      this.note(offset + typed.length - text.length, warning(key, { text }));
    }
    return null;
  }

  private convertMap(map: YAMLMap.Parsed, depth: number): YamlSection {
    const section = emptySection(map.range[0]);
    const merged: YamlSection[] = [];
    const seen = new Set<string>();
    const copies = new Set<YamlNode>();
    for (const pair of map.items) {
      const key = this.readKey(pair.key);
      if (map.flow && !pair.value) this.reportLoneKey(pair.key);
      const keyOffset = pair.key.range[0];
      this.ends.set(keyOffset, pair.key.range[1]);
      this.budget.spend({ values: 0, characters: key.length, depth: 0 }, depth, keyOffset);
      const steps = key.split(".", MAX_DEPTH + 1);
      this.path.push(...steps);
      if (seen.has(key)) this.note(keyOffset, warning("duplicate_key", { key }));
      const node = this.convert(pair.value, depth + steps.length);
      this.path.length -= steps.length;
      if (key === "<<") {
        for (const base of node?.kind === "list" ? node.items : [node]) {
          if (base?.kind !== "section") {
            throw new Unreadable(keyOffset, error("yaml_syntax.merge"));
          }
          merged.push(base);
        }
        continue;
      }
      seen.add(key);
      if (node) setDotted(section, steps, { keyOffset, node }, copies);
      else section.entries.delete(key);
    }
    for (const [key, entry] of merged.flatMap((base) => [...base.entries])) {
      if (!seen.has(key) && !section.entries.has(key)) section.entries.set(key, entry);
    }
    return section;
  }

  /**
   * Reports a key with no value between braces. `{ chance: 0,5 }` and `{ chance:5 }` are valid
   * YAML, but they read as having a key `5` or `chance:5`.
   */
  private reportLoneKey({ range: [start, end] }: ParsedNode): void {
    const typed = this.text.slice(start, end);
    const whole = /(?<!\d)(\d+),$/.exec(this.text.slice(Math.max(0, start - 20), start))?.[1];
    if (whole && /^\d/.test(typed)) {
      this.note(start, error("wrong_type.comma_in_braces", { whole, typed }));
    } else {
      this.note(start, warning("surprising_value.lone_key", { typed }));
    }
  }

  private readKey(key: ParsedNode): string {
    if (!isScalar(key)) {
      throw new Unreadable(key.range[0], error("yaml_syntax.key"));
    }
    const source = String(key.value).normalize("NFC");
    if (/^\u00a0/.test(source)) {
      throw new Unreadable(key.range[0], error("yaml_syntax.no_break_indent"));
    }
    const read = readKeyText(key);
    if (read !== source) {
      this.note(key.range[0], warning("surprising_value.key", { source, read }));
    }
    return read;
  }
}

/** For Bukkit, `a.b: 1` is the key `b` in the section `a`. */
function setDotted(section: YamlSection, path: string[], entry: YamlEntry, copies: Set<YamlNode>) {
  const [key = "", ...rest] = path;
  if (rest.length === 0) {
    section.entries.set(key, entry);
    return;
  }
  const existing = section.entries.get(key)?.node;
  let inner = existing?.kind === "section" ? existing : emptySection(entry.keyOffset);
  // An alias elsewhere may share this section, so it is copied before its first change.
  if (!copies.has(inner)) inner = { ...inner, entries: new Map(inner.entries) };
  copies.add(inner);
  section.entries.set(key, { keyOffset: entry.keyOffset, node: inner });
  setDotted(inner, rest, entry, copies);
}
