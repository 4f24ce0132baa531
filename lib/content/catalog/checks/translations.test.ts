import { expect, test } from "vitest";
import { problemsWith, summarize } from "@/test/configs";

test.each([
  ["EN: { cards: { pigg: { name: Pig } } }", /^cards.yml has no "pigg".* Did you mean "pig"\?$/],
  ["EN: { cards: { __proto__: { name: A }, constructor: { name: B } } }", /no "constructor"/],
  ["FR: { config: { titles: { chef: { name: Chef } } } }", /^config.yml has no "chef"/],
  ["EN: { config: { milestones: { 30: { message: Hi } } } }", /has no "milestones.30"/],
  ["EN: { groups: { farm: { milestones: { 25: { message: Hi } } } } }", /no "farm.milestones"/],
  ["EN: { cards: { pig: { description: Pink } } }", /^"pig.description" is empty or missing/],
  ["DE: { cards: { pig: { name: Schwein } } }", /^"DE" is not one of the site’s languages.*EN, FR/],
  ["en_US: {}", /^"en_US" is not one of/],
  ["cards: { pig: { name: Pig } }", /^"cards" is not under a language/],
  ["en: {}\nEN: {}", /^"EN" is written twice/],
  ["EN: { card: {} }", /Did you mean "cards"/],
  ["EN: { cards: { pig: { name: Hi %player% } } }", /%player%/],
])("%j gets one warning, which names the cause", (translations, message) => {
  expect(problemsWith({ translations })).toMatchObject([
    { severity: "warning", file: "translations.yml", message: expect.stringMatching(message) },
  ]);
});

test("a warning points at the id, however the language is spelled", () => {
  const translations = "en:\n  cards:\n    pig:\n      name: Pig\n    cow:\n      name: Cow\n";
  expect(problemsWith({ translations }).map(summarize)).toEqual([
    "translations.yml:5 warning unused_translation",
  ]);
});

test("a no-break space after the colon of an entry's only key is named as the cause", () => {
  const translations = "EN:\n  cards:\n    pig:\n      name:\u00a0Pig\n";
  expect(problemsWith({ translations })).toMatchObject([
    { line: 4, message: expect.stringContaining("no-break space") },
  ]);
});

test("an unreadable cards.yml does not make its translations look unused", () => {
  const files = { cards: "pig: [", translations: "EN: { cards: { pig: { name: Pig } } }" };
  expect(problemsWith(files).map(({ file }) => file)).not.toContain("translations.yml");
});

test.each(["", "# Nothing yet\n", "{}", "EN:\n"])("%j is a config with no translations", (text) => {
  expect(problemsWith({ translations: text })).toEqual([]);
});
