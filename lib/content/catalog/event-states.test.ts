import { expect, test } from "vitest";
import { loadConfig } from "@/lib/content/config/load-config";
import { seasonsOf } from "@/lib/content/config/seasons";
import { catalogOf } from "@/test/configs";
import { asTexts, eventConfig } from "@/test/events";
import { effortsOf } from "./balance/effort";
import { saleStatus } from "./sale-status";
import { runOf } from "./sale-window";

const NONE = new Set();
const YEARLY = { from: "10-15", until: "11-05" };

function changed(change, active) {
  const files = eventConfig(active);
  change(files);
  return asTexts(files);
}

test.each([
  ["12-20", "01-05", "2027-01-05", "2026-12-20", "2027-01-05"],
  ["12-20", "01-05", "2027-01-06", "2027-12-20", "2028-01-05"],
  ["02-29", "03-03", "2027-01-01", "2027-03-01", "2027-03-03"],
  ["02-20", "02-29", "2027-02-28", "2027-02-20", "2027-02-28"],
  ["02-29", "02-29", "2026-07-15", "2028-02-29", "2028-02-29"],
])("the run of %s to %s on %s is from %s to %s", (from, until, day, first, last) => {
  expect(runOf({ from, until }, day)).toEqual({ from: first, until: last });
});

test.each([
  ["Europe/Paris", "2026-10-25", "2026-10-25", "2026-10-24T22:00Z", "2026-10-25T23:00Z"],
  ["America/Montreal", "03-14", "03-14", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  ["America/St_Johns", "12-31", "01-01", "2026-12-31T03:30Z", "2027-01-02T03:30Z"],
  // That day has no midnight: it begins at one o'clock.
  ["America/Santiago", "2026-09-06", "2026-09-06", "2026-09-06T04:00Z", "2026-09-07T03:00Z"],
])("in %s an event from %s to %s runs from %s to %s", (timezone, from, until, start, end) => {
  const texts = changed(({ config }) => (config.timezone = timezone), { from, until });
  const seasons = seasonsOf(catalogOf(texts), new Date("2026-07-15"));
  const [before, first, last, after] = [start, end]
    .flatMap((edge) => [Date.parse(edge) - 1, Date.parse(edge)])
    .map((ms) => seasons(new Date(ms), NONE));
  const states = [before, first, last, after].map(({ events }) => events.get("zyzzy"));
  expect(states).toEqual(["upcoming", "running", "running", "past"]);
  // The page cache is cleared when the catalog is another object, and only then.
  expect([first === before, last === first, after === last]).toEqual([false, true, false]);
});

test.each([
  [{}, "2026-10-20", { is: "ending", day: "2026-11-05" }],
  [{}, "2026-11-06", { is: "starting", day: "2027-10-15" }],
  [{ show_sale_start: false }, "2026-11-06", { is: "closed" }],
  [
    { sale: { from: "10-01", until: "10-31" } },
    "2026-10-02",
    { is: "starting", day: "2026-10-15" },
  ],
  [{ sale: { from: "10-01", until: "10-31" } }, "2026-10-15", { is: "ending", day: "2026-10-31" }],
  [{ sale: { from: "2026-10-20", until: "2026-12-01" } }, "2026-11-06", { is: "closed" }],
  [{ price: 0 }, "2026-10-20", undefined],
])("an event's booster with %j on %s shows %j", (keys, day, status) => {
  const catalog = catalogOf(
    changed(({ boosters }) => Object.assign(boosters.zyzzy_box, keys), YEARLY),
  );
  expect(saleStatus(catalog, catalog.boosters.get("zyzzy_box"), day)).toEqual(status);
});

test("the balance counts the kills that an event's booster takes", () => {
  const catalog = catalogOf(changed(({ boosters }) => (boosters.zyzzy_box.drop_chance = 40)));
  const { source, kills } = effortsOf(catalog).get("zyzzy");
  expect(source.id).toBe("zyzzy_box");
  expect(kills).toBeCloseTo(40);
});

const box = (keys) => (files) => Object.assign(files.boosters.zyzzy_box, keys);
const crate = (keys) => (files) => Object.assign(files.boosters.crate, keys);
const event = (keys) => (files) => Object.assign(files.groups.zyzzy, keys);

test.each([
  [[], () => {}],
  [[], box({ sale: { from: "10-20", until: "10-31" } })],
  [["warning active_without_event"], event({ event: false })],
  [["warning event_over"], event({ active: { from: "2025-10-15", until: "2025-11-05" } })],
  [["error invalid_value"], event({ active: { from: "2026-11-05", until: "2026-10-15" } })],
  [["warning never_dropped"], event({ mobs: [] })],
  [["warning never_dropped"], crate({ drop_chance: 10 })],
  [["warning ignored_key"], crate({ show_sale_start: true })],
  [["warning event_booster"], crate({ collections: ["farm", "zyzzy"] })],
  [["warning event_booster"], box({ sale: { from: "10-01", until: "10-31" } })],
  [["warning event_booster"], box({ sale: { from: "2026-12-01", until: "2026-12-31" } })],
  [
    ["warning event_reward"],
    ({ groups }) => (groups.farm.completion = { commands: ["tcg givebooster %player% zyzzy_box"] }),
  ],
  [
    ["error empty_pool"],
    (files) => {
      files.cards.zyzzy_lantern.rarity = "RARE";
      crate({ guaranteed_rarity: "RARE" })(files);
    },
  ],
])("an owner's mistake gives %j (%#)", (expected, change) => {
  const texts = changed((files) => {
    delete files.groups.farm.completion;
    change(files);
  });
  const { problems } = loadConfig(texts, { now: new Date("2026-07-15") });
  expect(problems.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
});
