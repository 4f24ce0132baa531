import { Refusal } from "@/lib/platform/base/refusal";
import type { ConfigTexts } from "../load-config";
import { commentsIn } from "./comments";
import { isSame, isSection, type Section } from "./data";
import { entriesOf, fileOf, type EntryList, type ListName } from "./entry-list";
import type { Block } from "./outline";
import { renderInline, renderKey, renderPair } from "./render";
import { setValue } from "./set-value";

// Each function moves, adds or removes whole entries, and returns the new files.

const ANCHOR = /[\s[{,]&\S/;

const withText = (files: ConfigTexts, kind: ListName, text: string): ConfigTexts => ({
  ...files,
  [fileOf(kind)]: text,
});

/**
 * Like `withText`, but refuses a text that changes what an existing entry reads as. Moving text can
 * do that when entries depend on each other, such as through an alias.
 */
function withCheckedText(files: ConfigTexts, kind: ListName, text: string): ConfigTexts {
  const edited = withText(files, kind, text);
  const before = entriesOf(files, kind);
  if (before.outline.standsAlone) return edited;
  const after = entriesOf(edited, kind);
  if (before.ids.every((id) => isSame(before.read(id), after.read(id)))) return edited;
  throw new Refusal("invalid_input", "This would change another entry, such as through an alias.");
}

function blockOf(list: EntryList, id: string): Block {
  const block = list.blocks.get(id);
  if (!block) throw new Refusal("invalid_input", `"${id}" is not written as an entry of its own.`);
  return block;
}

/** Inserts entries after `block`, with blank lines if the file has them between its entries. */
function insertAfter({ source, outline }: EntryList, block: Block, ...written: string[]): string {
  const before = source.text.slice(0, (outline.blocks[1] ?? block).lead).slice(-200);
  const isSpaced = /(\r\n|\n|\r(?!\n)) *\1 *$/.test(before) && outline.blocks.length > 1;
  const breaks = source.lineEnd.repeat(isSpaced ? 2 : 1);
  const separator = outline.isFlow ? ", " : breaks + source.indentAt(block.start);
  return source.splice(block.end, block.end, separator + written.join(separator));
}

/** Adds the entries after the one whose id is `after`, or else after the last one. */
export function addEntries(
  files: ConfigTexts,
  kind: ListName,
  entries: readonly (readonly [id: string, data: Section])[],
  after = "",
): ConfigTexts {
  const [first, ...others] = entries;
  if (!first) return files;
  const list = entriesOf(files, kind);
  const { source } = list;
  const block = list.blocks.get(after) ?? [...list.blocks.values()].at(-1);
  if (!block) {
    const path = list.pathOf(first[0]).join(".");
    const text = setValue(`${fileOf(kind)}.yml`, source.text, path, first[1]);
    return addEntries(withText(files, kind, text), kind, others);
  }
  const written = entries.map(([id, data]) =>
    list.outline.isFlow
      ? `${renderKey(id)}: ${renderInline(data)}`
      : renderPair(id, data, source.step).join(source.lineEnd + source.indentAt(block.start)),
  );
  return withCheckedText(files, kind, insertAfter(list, block, ...written));
}

export const addEntry = (
  files: ConfigTexts,
  kind: ListName,
  id: string,
  data: Section,
  after = "",
) => addEntries(files, kind, [[id, data]], after);

export function duplicateEntry(files: ConfigTexts, kind: ListName, id: string, copy: string) {
  const list = entriesOf(files, kind);
  const block = blockOf(list, id);
  const [body, data] = [list.source.text.slice(block.keyEnd, block.end), list.read(id)];
  // A copy of an anchor (`&name`) would capture the aliases below it, so such an entry is written
  // afresh from its data.
  if (!list.outline.standsAlone && ANCHOR.test(body) && isSection(data))
    return addEntry(files, kind, copy, data, id);
  return withCheckedText(files, kind, insertAfter(list, block, renderKey(copy) + body));
}

/** Changes only the entry's key. `renameEntry` also updates the references to it. */
export function rekeyEntry(files: ConfigTexts, kind: ListName, from: string, to: string) {
  const list = entriesOf(files, kind);
  const { start, keyEnd } = blockOf(list, from);
  return withText(files, kind, list.source.splice(start, keyEnd, renderKey(to)));
}

/** Swaps two entries. Each takes along the comments directly above it. */
export function swapEntries(files: ConfigTexts, kind: ListName, one: string, other: string) {
  const list = entriesOf(files, kind);
  const [a, b] = [blockOf(list, one), blockOf(list, other)];
  const [first, second] = a.start < b.start ? [a, b] : [b, a];
  const { text } = list.source;
  const swapped =
    text.slice(second.lead, second.end) +
    text.slice(first.end, second.lead) +
    text.slice(first.lead, first.end);
  return withCheckedText(files, kind, list.source.splice(first.lead, second.end, swapped));
}

function withoutBlock(list: EntryList, text: string, block: Block): string {
  const { source } = list;
  const start = source.startOfLine(block.start);
  const indent = source.indentAt(block.start);
  const comments = commentsIn(list.linesOf(block)).map((comment) => indent + comment);
  if (comments.length > 0)
    return text.slice(0, start) + comments.join(source.lineEnd) + text.slice(block.end);
  // Also removes the line breaks between this entry and the previous one. If there is no previous
  // entry, or a comment lies between them, the breaks after this entry go instead.
  const before = list.outline.blocks.findLast((one) => one.end <= start)?.end ?? 0;
  if (before > 0 && text.slice(before, start).trim() === "")
    return text.slice(0, before) + text.slice(block.end);
  return text.slice(0, start) + text.slice(block.end).replace(/^( *(\r\n|\n|\r))+/, "");
}

/** Removes the entries, but leaves their comments in the file. */
export function removeEntries(files: ConfigTexts, kind: ListName, ids: readonly string[]) {
  const list = entriesOf(files, kind);
  const { text } = list.source;
  const removed = new Set(ids);
  const edited = list.outline.standsAlone
    ? list.outline.blocks
        .filter(({ id }) => removed.has(id))
        .reduceRight((left, block) => withoutBlock(list, left, block), text)
    : ids.reduce(
        (left, id) => setValue(`${fileOf(kind)}.yml`, left, list.pathOf(id).join("."), null),
        text,
      );
  return withText(files, kind, edited);
}
