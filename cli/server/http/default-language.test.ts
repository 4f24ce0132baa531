import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { createWorld } from "@/test/world";
import { localeOf } from "../pages/request-headers";
import { defaultToSiteLanguage } from "./default-language";
import { prepareOutagePage } from "./outage-page";

test("a request that names no language gets the site's", { tags: ["slow"] }, async () => {
  const world = await createWorld();
  function localeFor(language, cookie?) {
    const headers = { "accept-language": language, cookie };
    defaultToSiteLanguage(world.db, headers);
    return localeOf(headers);
  }
  for (const [language, locale] of [
    ["FR", "fr"],
    ["EN", "en"],
  ]) {
    await world.publish({ config: `web: { language: ${language} }\n` });
    await liveCatalog(world.db);
    for (const silent of [undefined, "", "*", "*;q=0.5"]) expect(localeFor(silent)).toBe(locale);
    for (const named of ["en", "fr"]) {
      expect(localeFor(`*;q=0.1, ${named}`)).toBe(named);
      expect(localeFor(undefined, `classeur.locale=${named}`)).toBe(named);
    }
    expect(localeFor("de-DE, *;q=0.5")).toBe("en");
  }
});

test("the outage page gives the site's name in its own language", { tags: ["slow"] }, async () => {
  const world = await createWorld();
  await world.publish({
    config: "web: { name: Le Grenier }\n",
    translations: "EN: { config: { web: { name: The Attic } } }\n",
  });
  await liveCatalog(world.db);
  const page = await prepareOutagePage(world);
  expect(page("outage", "fr", "")).toContain('<p class="site">Le Grenier</p>');
  expect(page("busy", "en", "")).toContain('<p class="site">The Attic</p>');
});
