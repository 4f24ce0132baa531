import { expect, test } from "vitest";
import { loadConfig } from "@/lib/content/config/load-config";
import { TINY_TEXTS } from "@/test/configs";

const messagesFor = (files) =>
  loadConfig({ ...TINY_TEXTS, ...files }).problems.map(
    ({ severity, message }) => `${severity} ${message}`,
  );

test.each([
  [{ cards: "pig: { group: farm, name: '#FFAA00Gold' }" }, /^warning "#FFAA00" is not a colour/],
  [{ groups: "farm: { description: [a, '<glod>b'] }" }, /^warning "<glod>" is an unknown/],
  [{ messages: "prefix: '{#Gold}Cards'" }, /^warning "{#Gold}"/],
  [{ config: "web: { name: '&6Cards' }" }, /^warning This name takes no colours.*"&6"/],
  [{ cards: "pig:\n  group: farm\n  name: {#FFAA00}Gold" }, /^error .*"{#FFAA00}Gold"/],
])("%j is remarked on", (files, message) => {
  expect(messagesFor(files)).toEqual([expect.stringMatching(message)]);
});

test("a colour that is read, and an ampersand in a plain name, are not", () => {
  const cards = "pig: { group: farm, name: '{#FFAA00}Gold' }";
  expect(messagesFor({ cards, config: "web: { name: 'R&D' }" })).toEqual([]);
});
