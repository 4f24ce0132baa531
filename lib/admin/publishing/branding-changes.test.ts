import { expect, test } from "vitest";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { catalogOf, TINY_TEXTS } from "@/test/configs";
import { brandingChanges } from "./branding-changes";
import { describeReview } from "./describe-review";

const link = (label, host) => ({ label, url: `https://${host}.test` });
const branded = (web) => catalogOf({ ...TINY_TEXTS, config: `web: ${JSON.stringify(web)}` });

function described(before, after) {
  const branding = [...brandingChanges(branded(before), branded(after))];
  const review = { resets: [], effects: [], goals: [], objectives: [], branding };
  return describeReview(translatorFor("en"), review).map(({ title, detail }) =>
    `${title} ${detail}`.trim(),
  );
}

const OWN = {
  theme: "LIGHT",
  accent: "#1F9D55",
  logo: `s${"0".repeat(24)}`,
  logo_has_name: true,
  headline: "Hello",
  intro: "Come in.",
  links: [link("Discord", "a"), link("Store", "b")],
};

test("a review says how the site's look changes", () => {
  expect(described({}, OWN)).toEqual([
    "The site switches to the light theme.",
    "The accent colour becomes #1f9d55.",
    "The site gets its own logo.",
    "The header shows the logo without the site’s name.",
    "The home page’s headline becomes “Hello”.",
    "The home page has a new introduction. Come in.",
    "The link “Discord” is added. https://a.test",
    "The link “Store” is added. https://b.test",
  ]);
  expect(described(OWN, { ...OWN, accent: undefined, links: [link("Store", "c")] })).toEqual([
    "The accent colour returns to gold.",
    "The link “Store” is changed. https://c.test",
    "The link “Discord” is removed. https://a.test",
  ]);
  expect(described(OWN, { ...OWN, links: OWN.links.toReversed() })).toEqual([
    "The links are in a new order.",
  ]);
  expect(described(OWN, OWN)).toEqual([]);
});
