import { createTranslator } from "next-intl";
import { expect, onTestFinished, test } from "vitest";
import { MODULES } from "@/lib/modules";
import { declaredNames, installManifests } from "@/lib/platform/base/manifests";
import { REFUSAL_STATUS } from "@/lib/platform/base/refusal";
import { chooseLocale, LOCALES } from "./locales";
import { messagesFor } from "./messages";

installManifests(MODULES);
const MESSAGES = { en: messagesFor("en"), fr: messagesFor("fr") };

const flatten = (messages, prefix = "") =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** The arguments and tags of a message. The branches of a plural are not arguments. */
function placeholders(message) {
  const withoutBranches = message.replace(/(=\d+|\b(?:one|many|other)) {/g, "");
  const found = [...withoutBranches.matchAll(/{\s*(\w+)\s*[,}]|<(\w+)>/g)];
  return [...new Set(found.map(([, argument, tag]) => argument ?? `<${tag}>`))].sort();
}

test("both languages have the same keys and placeholders", () => {
  const outline = (locale) =>
    Object.fromEntries(
      flatten(MESSAGES[locale]).map(([key, text]) => [
        key,
        // English has no elision.
        placeholders(text).filter((name) => name !== "elide"),
      ]),
    );
  expect(outline("fr")["common.pageOf"]).toEqual(["page", "pages"]);
  expect(outline("fr")).toEqual(outline("en"));
});

test.each(LOCALES)("every message in %s can be formatted, and uses its placeholders", (locale) => {
  const faults = [];
  const onError = (error) => faults.push(error.message);
  const t = createTranslator({ locale, messages: MESSAGES[locale], timeZone: "UTC", onError });
  for (const [key, text] of flatten(MESSAGES[locale])) {
    const values = placeholders(text).map((name) =>
      name.startsWith("<") ? [name.slice(1, -1), String] : [name, 2],
    );
    // An apostrophe before a brace escapes the brace, which is an easy mistake to make in French.
    expect(t.markup(key, Object.fromEntries(values)), key).toMatch(/^[^{}]+$/);
  }
  expect(faults).toEqual([]);
});

test("no French message has a bare name after de or que, which may have to be elided", () => {
  const bareName = /\b(?:de|que)\s(?:<\w+>)*(?:{\w+}|<\/)/i;
  const keys = flatten(MESSAGES.fr).flatMap(([key, text]) => (bareName.test(text) ? [key] : []));
  // In these messages, the value after "de" is our own text, which starts with a consonant.
  const safe = ["titles.how", "prizes.kind"];
  const unsafe = keys.filter((key) => !safe.includes(key));
  expect(unsafe, "Use `naming`, from elision.ts, or put a noun first").toEqual([]);
});

test("no number format follows a no-break space, which would silently turn it off", () => {
  const broken = flatten(MESSAGES.fr).filter(([, text]) => /[\u00a0\u202f]::/.test(text));
  expect(broken).toEqual([]);
});

test("every refusal has a message", () => {
  const codes = [...Object.keys(REFUSAL_STATUS), ...declaredNames("refusals")];
  expect(codes.filter((code) => !MESSAGES.en.failure[code])).toEqual([]);
});

test("a module cannot redefine a message", () => {
  onTestFinished(() => installManifests(MODULES));
  installManifests([{ id: "rude", messages: { en: { failure: { forbidden: "Go away." } } } }]);
  expect(() => messagesFor("en")).toThrow('redefines the message "forbidden"');
});

test.each([
  [undefined, "fr-FR,fr;q=0.9,en;q=0.8", "fr"],
  [undefined, "FR-ca", "fr"],
  [undefined, "en-GB,fr", "en"],
  [undefined, "de, fr;q=0.5, en;q=0.4", "fr"],
  [undefined, "en;q=0.2, fr; q=0.8", "fr"],
  [undefined, "fr;q=0", "en"],
  [undefined, "fry, *", "en"],
  [undefined, "", "en"],
  [undefined, ";;,q=,", "en"],
  ["en", "fr", "en"],
  ["fr", "en", "fr"],
  ["../de", "fr", "fr"],
])("the switch at %s and a browser asking for %j give %s", (chosen, header, locale) => {
  expect(chooseLocale(chosen, header)).toBe(locale);
});
