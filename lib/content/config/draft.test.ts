import { expect, test } from "vitest";
import {
  cleanDraft,
  combineDrafts,
  rebaseDraft,
  restoreDraft,
  storeDraft,
  UNKNOWN_VERSION,
} from "./draft";

const live = { version: 3, files: { cards: "a: 1\r\nb: 2\r\nc: 3\r\n", groups: "farm: {}\n" } };
const edited = (files, from, to) => ({ ...files, cards: files.cards.replace(from, to) });
const draft = {
  ...cleanDraft(live),
  files: edited(live.files, "a: 1", "z: 1"),
  renames: [{ kind: "cards", from: "a", to: "z" }],
};

test("a stored draft comes back whole, and holds only the changed files", () => {
  expect(restoreDraft(storeDraft(draft), live)).toEqual(draft);
  expect(storeDraft(draft)).not.toContain("farm");
});

test.each([null, "", "{", '{"format":1}'])("storage that holds %j gives no draft", (text) => {
  expect(restoreDraft(text, live)).toEqual(cleanDraft(live));
});

test("a draft stored before another publication is merged with it", () => {
  const files = { ...edited(live.files, "c: 3", "c: 4"), groups: "zoo: {}\n" };
  const newer = { version: 4, files, renames: [] };
  const rebased = rebaseDraft(restoreDraft(storeDraft(draft), newer), newer);
  expect(rebased.conflicts).toEqual([]);
  expect(rebased.draft).toEqual({
    ...cleanDraft(newer),
    files: { cards: "z: 1\r\nb: 2\r\nc: 4\r\n", groups: "zoo: {}\n" },
    renames: draft.renames,
  });
});

test("two renames of one id are a conflict, which once settled starts from theirs", () => {
  const renames = [{ kind: "cards", from: "a", to: "y" }];
  const newer = { version: 4, files: edited(live.files, "a: 1", "y: 1"), renames };
  expect(rebaseDraft(draft, newer).conflicts).toEqual(["cards"]);
  expect(rebaseDraft(draft, newer, { cards: draft.files.cards })).toMatchObject({
    conflicts: [],
    draft: { files: draft.files, renames: [{ kind: "cards", from: "y", to: "z" }] },
  });
});

test("a draft of a replaced database is not taken for a draft of the live version", () => {
  const other = { version: 3, files: edited(live.files, "c: 3", "c: 9") };
  expect(restoreDraft(storeDraft(draft), other).base.version).toBe(UNKNOWN_VERSION);
});

test("a card whose number the published version gave away takes the next free one", () => {
  const card = (id, number) => `${id}:\n  group: farm\n  number: ${number}\n`;
  const base = { version: 1, files: { cards: card("pig", 1) } };
  const draft = { base, files: { cards: card("pig", 1) + card("cow", 2) }, renames: [] };
  const newer = { version: 2, files: { cards: card("pig", 1) + card("hen", 2) }, renames: [] };
  const both = { cards: card("pig", 1) + card("hen", 2) + card("cow", 2) };
  expect(rebaseDraft(draft, newer, both)).toMatchObject({
    draft: { files: { cards: card("pig", 1) + card("hen", 2) + card("cow", 3) } },
    renumbered: [{ id: "cow", number: 3 }],
  });

  const elsewhere = { ...draft, files: { cards: card("cow", 2) + card("pig", 1) } };
  expect(rebaseDraft(elsewhere, newer).renumbered).toMatchObject([{ id: "cow", number: 3 }]);
});

test("two copies of a draft combine with their renames, unless both renamed differently", () => {
  const other = { ...cleanDraft(live), files: edited(live.files, "c: 3", "c: 4") };
  const both = { files: { cards: "z: 1\r\nb: 2\r\nc: 4\r\n" }, renames: draft.renames };
  expect([combineDrafts(draft, other), combineDrafts(other, draft)]).toMatchObject([both, both]);
  const renames = [{ kind: "cards", from: "c", to: "y" }];
  expect(combineDrafts(draft, { ...other, renames })).toBeUndefined();
});
