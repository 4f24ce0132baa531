// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { rebaseDraft, renamesBySide } from "./draft";
import { cardSlots, swapCards } from "./edit/cards";
import { addEntry, rekeyEntry, removeEntries, swapEntries } from "./edit/edit-entries";
import { entriesOf, fileOf } from "./edit/entry-list";
import { placeOfEntry, setAt } from "./edit/places";
import { bothSides, canKeepBoth, isClash, mergeFile } from "./merge";
import { composeRenames, ENTRY_KINDS, renamedId } from "./renames";

const IDS = ["a", "b", "c", "d", "e"];

function fileWith(kind, { isNested, gap, hasComments }) {
  const entries = IDS.map(
    (id, index) =>
      `${id}:\n  group: farm\n${hasComments ? "  # One\n  # Two\n" : ""}  name: ${id}\n` +
      `  rarity: COMMON\n${kind === "cards" ? `  number: ${index + 1}\n` : ""}`,
  ).join(gap);
  const text =
    isNested || kind === "titles" ? `${kind}:\n${entries.replace(/^(?=.)/gm, "  ")}` : entries;
  return { [fileOf(kind)]: text };
}

/** Applies steps as the editor would. No two steps, on either side, write the same value or id. */
function edited(files, kind, steps, side) {
  let renames = [];
  for (const [stepNumber, { does, at, key }] of steps.entries()) {
    const { ids } = entriesOf(files, kind);
    const [id, next, word] = [
      ids[at % ids.length],
      ids[(at + 1) % ids.length],
      `${side}${stepNumber}`,
    ];
    const slot = (of) => cardSlots(files).find((one) => one.id === of);
    if (does === "delete") {
      files = removeEntries(files, kind, [id]);
      renames = renames.filter(({ to }) => to !== id);
    }
    if (does === "set") files = setAt(files, [[[...placeOfEntry(kind, id), key], word]]);
    if (does === "add")
      files = addEntry(files, kind, word, { group: "farm", name: word, rarity: "COMMON" }, id);
    if (does === "move")
      files =
        kind === "cards"
          ? swapCards(files, slot(id), slot(next))
          : swapEntries(files, kind, id, next);
    if (does === "rename") {
      files = rekeyEntry(files, kind, id, word);
      renames = composeRenames(renames, [{ kind, from: id, to: word }]);
    }
  }
  return { files, renames };
}

const steps = fc.array(
  fc.record({
    does: fc.constantFrom("delete", "move", "move", "set", "add", "rename"),
    at: fc.nat(5),
    key: fc.constantFrom("name", "rarity", "material"),
  }),
  { minLength: 1, maxLength: 3 },
);
const layout = fc.record({
  isNested: fc.boolean(),
  gap: fc.constantFrom("", "\n"),
  hasComments: fc.boolean(),
});

function forAnyTwoEdits(kind, holds) {
  fc.assert(
    fc.property(layout, steps, steps, (shape, mySteps, theirSteps) => {
      const files = fileWith(kind, shape);
      const draft = { base: { version: 1, files }, ...edited(files, kind, mySteps, "mine") };
      holds(draft, { version: 2, ...edited(files, kind, theirSteps, "theirs") });
    }),
    { seed: 7, numRuns: 250 },
  );
}

test.each(ENTRY_KINDS)(
  "with no conflict, every deletion and edit of %s is kept, and no other",
  (kind) => {
    forAnyTwoEdits(kind, (draft, newer) => {
      const { draft: merged, conflicts } = rebaseDraft(draft, newer);
      if (conflicts.length > 0) return;
      const read = (files, id) => {
        const entry = entriesOf(files, kind).read(id);
        return entry && { ...entry, number: undefined };
      };
      const expected = {};
      for (const id of IDS) {
        const base = read(draft.base.files, id);
        const ids = [draft, newer].map(({ renames }) => renamedId(renames, kind, id));
        const sides = [read(draft.files, ids[0]), read(newer.files, ids[1])];
        const changes = sides.flatMap((side) =>
          Object.entries(side ?? {}).filter(([key, value]) => value !== base[key]),
        );
        if (sides.includes(undefined)) expect(changes).toEqual([]);
        else
          expected[ids.find((one) => one !== id) ?? id] = {
            ...base,
            ...Object.fromEntries(changes),
          };
        expect(new Map(changes).size).toBe(changes.length);
      }
      for (const { files, renames } of [draft, newer]) {
        const old = IDS.map((id) => renamedId(renames, kind, id));
        for (const id of entriesOf(files, kind).ids)
          if (!old.includes(id)) expected[id] = read(files, id);
      }
      const written = entriesOf(merged.files, kind).outline.blocks.map(({ id }) => id);
      expect(written.toSorted()).toEqual(Object.keys(expected).sort());
      for (const id of written) expect(read(merged.files, id)).toEqual(expected[id]);
    });
  },
);

test.each(ENTRY_KINDS)(
  "no choice in a conflict doubles one of the %s, or loses one that both kept",
  (kind) => {
    forAnyTwoEdits(kind, (draft, newer) => {
      const name = fileOf(kind);
      const pieces = mergeFile(
        name,
        draft.base.files,
        draft.files,
        newer.files,
        renamesBySide(draft, newer),
      );
      const kept = entriesOf(draft.files, kind).ids.filter((id) =>
        entriesOf(newer.files, kind).ids.includes(id),
      );
      for (const choose of [
        ({ mine }) => mine,
        ({ theirs }) => theirs,
        (clash, index) => (index % 4 === 1 ? clash.mine : clash.theirs),
        (clash) => (canKeepBoth(clash) ? bothSides(clash) : clash.mine),
      ]) {
        const text = pieces
          .map((piece, index) => (isClash(piece) ? choose(piece, index) : piece))
          .join("");
        const written = entriesOf({ [name]: text }, kind).outline.blocks.map(({ id }) => id);
        expect(written).toEqual([...new Set(written)]);
        expect(written).toEqual(expect.arrayContaining(kept));
      }
    });
  },
);
