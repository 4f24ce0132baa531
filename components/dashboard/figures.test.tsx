// @module-tag slow
import { text } from "node:stream/consumers";
import { NextIntlClientProvider } from "next-intl";
import { prerenderToNodeStream } from "react-dom/static";
import { expect, test, vi } from "vitest";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { keepTotals } from "@/lib/admin/dashboard/keep-totals";
import { liveCatalog } from "@/lib/content/config/versions";
import { HOUR_MS } from "@/lib/platform/base/time";
import { siteMode } from "@/lib/platform/db/site-mode";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { languageOf } from "@/lib/platform/i18n/translator";
import { rowsOf } from "@/test/backups";
import { createWorld } from "@/test/world";
import { Figures } from "./figures";

// The real module needs a request, and can be loaded only by Next.js.
vi.mock("@/components/shell/page-context", () => ({ pageContext: vi.fn(), isMirror: vi.fn() }));

/** Runs a round of the count an hour later, and returns the HTML of the figures. */
async function countAndRender(world) {
  world.advance(HOUR_MS);
  await keepTotals(world);
  const { db } = world;
  const context = { db, now: world.now(), catalog: await liveCatalog(db), ...languageOf("en") };
  pageContext.mockResolvedValue({ ...context, when: (at) => at.toISOString() });
  isMirror.mockResolvedValue((await siteMode(db)) === "mirror");
  const { prelude } = await prerenderToNodeStream(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={messagesFor("en")}>
      <Figures period={7} />
    </NextIntlClientProvider>,
  );
  return text(prelude);
}

const panelsIn = (html) => [...html.matchAll(/<h3.*?>(.*?)<\/h3>/g)].map(([, title]) => title);

test("the figures date an old ranking, and leave out hidden money and what a plugin keeps", async () => {
  const world = await createWorld();
  await world.join("Alice", { dust: 10, money: 4321 });
  const whole = await countAndRender(world);
  const rankedAt = world.now().toISOString();
  expect(panelsIn(whole)).toEqual(
    expect.arrayContaining(["Money in circulation", "Richest in money"]),
  );
  expect(whole).toContain("43.21");
  expect(whole).not.toContain("dates from");

  await rowsOf(
    world.db,
    "update dashboard_reports set report = jsonb_set(report, '{rankings,rowsRanked}', '250000')",
  );
  await world.publish({}, "money: { enabled: false }\n");
  const withoutMoney = await countAndRender(world);
  expect(withoutMoney).toContain(`This ranking dates from ${rankedAt}.`);
  expect(panelsIn(withoutMoney)).toEqual(panelsIn(whole).filter((title) => !/money/i.test(title)));
  expect(withoutMoney).not.toMatch(/money|43\.21/i);

  await keepFirstValue(world.db, "mode", "mirror");
  const mirror = await countAndRender(world);
  expect(panelsIn(mirror)).toEqual(["Active players", "New players", "Players who return"]);
  expect(mirror).toContain("This site mirrors a plugin");
});
