import { expect, test } from "vitest";
import { addLink, arrangeLinks, linksIn } from "@/lib/content/config/edit/links";
import { catalogOf, problemsWith, TINY_TEXTS } from "@/test/configs";
import { catalogIn } from "../game-language";

const problemsOf = (web) =>
  problemsWith({ config: `web:\n  ${web}\n` }).map(({ severity, code }) => `${severity} ${code}`);

const LINKED = {
  ...TINY_TEXTS,
  config: `web:
  headline: Welcome
  links:
    - { label: Discord, url: "https://discord.gg/a" }
    - label: Store
      url: https://store.test
    - { label: Vote, url: "http://vote.test/?id=1" }
`,
  translations:
    "FR: { config: { web: { headline: Bienvenue, links: { 1: { label: Boutique } } } } }",
};

const webIn = (files, locale) => catalogIn(catalogOf(files), locale).settings.web;
const labelsIn = (files, locale) => webIn(files, locale).links.map(({ label }) => label);

test.each([
  ['accent: "#FF8800"', []],
  ["theme: light", []],
  ["accent: #ff8800", ["warning comment_as_color"]],
  ["accent: orange", ["error invalid_value"]],
  ['accent: "#fff;x:y"', ["error invalid_value"]],
  ["theme: sepia", ["error invalid_choice"]],
  ["logo: logo.png", ["error invalid_value"]],
  ["links: [{ label: Store }]", ["error missing_key"]],
  ['links: [{ label: " ", url: "https://a.test" }]', ["error out_of_range"]],
  [`links: [${'{ label: A, url: "https://a.test" },'.repeat(9)}]`, ["error out_of_range"]],
])("%s gives %j", (web, problems) => {
  expect(problemsOf(web)).toEqual(problems);
});

test.each([
  "javascript:alert(1)",
  "data:text/html,hi",
  "discord.gg/a",
  "//a.test",
  "https://",
  "https://a.test/a b",
  "https://discord.gg@a.test",
])("a link cannot lead to %s", (url) => {
  expect(problemsOf(`links: [{ label: A, url: "${url}" }]`)).toEqual(["error invalid_value"]);
});

test("the home page's text and the labels are translated, and the addresses stay", () => {
  expect(problemsWith(LINKED)).toEqual([]);
  expect(webIn(LINKED, "fr").headline).toBe("Bienvenue");
  expect(webIn(LINKED, "fr").links[1]).toEqual({ label: "Boutique", url: "https://store.test" });
  expect(labelsIn(LINKED, "en")).toEqual(["Discord", "Store", "Vote"]);
  expect(
    problemsWith({
      ...LINKED,
      translations: "FR: { config: { web: { links: { 3: { label: Wiki } } } } }",
    }).map(({ code }) => code),
  ).toEqual(["unused_translation"]);
});

test("an error in one link does not make another's translation look unused", () => {
  const config = LINKED.config.replace("https://discord.gg/a", "discord");
  expect(problemsWith({ ...LINKED, config }).map(({ code }) => code)).toEqual(["invalid_value"]);
});

test("a link that is moved or removed takes its translation along", () => {
  expect(labelsIn(arrangeLinks(LINKED, [1, 0, 2]), "fr")).toEqual(["Boutique", "Discord", "Vote"]);
  expect(labelsIn(arrangeLinks(LINKED, [1, 2]), "fr")).toEqual(["Boutique", "Vote"]);
  expect(labelsIn(arrangeLinks(LINKED, [0, 2]), "fr")).toEqual(["Discord", "Vote"]);
  const emptied = arrangeLinks(LINKED, []);
  expect(emptied.config + emptied.translations).not.toContain("links");
  expect(linksIn(addLink(emptied, "Wiki"))).toEqual([{ label: "Wiki", url: "" }]);
});
