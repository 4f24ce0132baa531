import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cleanDraft, storeDraft } from "@/lib/content/config/draft";
import { NEVER_SAVED } from "@/lib/content/config/saved-draft";
import { DraftStore } from "./draft-store";

const LIVE = { version: 1, files: { cards: "a: 1\nb: 2\nc: 3\nd: 4\n" } };

let site;
let browser;

function newBrowser() {
  const storage = {};
  Object.setPrototypeOf(storage, {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal("localStorage", storage);
  return storage;
}

/** Stands in for the routes, whose own rules are tested with a database. */
function answer(path, { body } = {}) {
  if (site.isDown) throw new Error("down");
  if (path.includes("/live")) return Response.json(null);
  if (!body) return Response.json(site.draft);
  const { after, ...draft } = JSON.parse(body);
  if (after !== site.draft.revision) return Response.json(site.draft);
  site.draft = draft;
  if (site.losesAnswers) throw new Error("lost");
  return Response.json(null);
}

beforeEach(() => {
  vi.useFakeTimers();
  site = { draft: NEVER_SAVED };
  browser = newBrowser();
  vi.stubGlobal("fetch", async (...request) => answer(...request));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const openTab = () => new DraftStore("alex", LIVE, site.draft);
const cardsIn = (tab) => tab.getState().draft.files.cards;
const onSite = () => JSON.parse(site.draft.text)?.changes[0].after;

function type(tab, from, to) {
  tab.apply({ ...tab.getState().draft, files: { cards: cardsIn(tab).replace(from, to) } });
}

test("a draft is saved by itself, leaves the browser, and opens in another", async () => {
  const tab = openTab();
  type(tab, "a: 1", "a: 9");
  expect(tab.getState().saving.isSaved).toBe(false);
  await vi.runAllTimersAsync();
  expect(tab.getState().saving.isSaved).toBe(true);
  expect(Object.keys(browser)).toEqual([]);
  newBrowser();
  expect(cardsIn(openTab())).toContain("a: 9");
});

test("what is typed while the site is down survives a reload, and is saved later", async () => {
  const tab = openTab();
  site.isDown = true;
  type(tab, "a: 1", "a: 9");
  await tab.refresh();
  expect(tab.getState().saving).toMatchObject({ failure: "network_error", isKept: true });
  vi.clearAllTimers();

  const reloaded = openTab();
  await reloaded.refresh();
  site.isDown = false;
  await vi.runAllTimersAsync();
  expect(onSite()).toContain("a: 9");
  expect(reloaded.getState().saving).toMatchObject({ isSaved: true, failure: null });
  expect(Object.keys(browser)).toEqual([]);
});

test("a save whose answer was lost is not taken for another browser's", async () => {
  const tab = openTab();
  site.losesAnswers = true;
  type(tab, "a: 1", "a: 8");
  await tab.refresh();
  site.losesAnswers = false;
  type(tab, "a: 8", "a: 9");
  await vi.runAllTimersAsync();
  expect(tab.getState().saving).toMatchObject({ isSaved: true, rival: null });
  expect(onSite()).toContain("a: 9");
});

test("an idle tab follows, and two busy ones wait for the admin to choose", async () => {
  const [first, second] = [openTab(), openTab()];
  type(first, "b: 2", "b: 7");
  await first.refresh();
  await second.refresh();
  expect(cardsIn(second)).toContain("b: 7");

  type(first, "a: 1", "a: 9");
  type(second, "d: 4", "d: 8");
  await vi.runAllTimersAsync();
  const { saving } = second.getState();
  expect([onSite(), cardsIn(second)]).toEqual([cardsIn(first), "a: 1\nb: 7\nc: 3\nd: 8\n"]);

  second.take(second.combinedWith(second.draftOf(saving.rival.text)));
  second.sync.prevail();
  await vi.runAllTimersAsync();
  expect(onSite()).toBe("a: 9\nb: 7\nc: 3\nd: 8\n");
});

test("discarding in a stale tab does not erase what another has saved since", async () => {
  const first = openTab();
  type(first, "a: 1", "a: 9");
  await first.refresh();
  const stale = openTab();
  type(first, "d: 4", "d: 8");
  await first.refresh();
  stale.discard();
  await vi.runAllTimersAsync();
  expect([onSite(), cardsIn(stale)]).toEqual([cardsIn(first), cardsIn(first)]);
});

test("a draft that an earlier release left in the browser is taken over", async () => {
  const left = storeDraft({ ...cleanDraft(LIVE), files: { cards: "z: 1\n" } });
  browser.setItem("classeur-draft-alex", left);
  await openTab().refresh();
  expect([site.draft.text, Object.keys(browser)]).toEqual([left, []]);

  const older = left.replace("z: 1", "y: 1");
  newBrowser().setItem("classeur-draft-alex", older);
  const tab = openTab();
  await tab.refresh();
  expect([cardsIn(tab), tab.getState().saving.rival.text]).toEqual(["y: 1\n", left]);
});

test("Undo brings back a draft that another admin has discarded", async () => {
  const tab = openTab();
  type(tab, "a: 1", "a: 9");
  await tab.refresh();
  site.draft = { revision: "ended", text: null, ending: { by: "Sam" } };
  await tab.refresh();
  expect([cardsIn(tab), tab.getState().saving.ending]).toEqual([LIVE.files.cards, { by: "Sam" }]);
  tab.undo();
  await vi.runAllTimersAsync();
  expect(onSite()).toContain("a: 9");
});
