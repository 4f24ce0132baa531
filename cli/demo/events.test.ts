// @module-tag slow
import { expect, test } from "vitest";
import { loadConfig } from "@/lib/content/config/load-config";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { createWorld } from "@/test/world";
import { scheduleEvents } from "./events";

test("the demo has a running event and a past one, whichever day it starts on", async () => {
  const world = await createWorld({ files: (await loadConfigFolder("config")).texts });
  await scheduleEvents(world, { ...world, now: () => addMs(world.now(), -30 * DAY_MS) });
  for (const day of ["2026-07-15", "2026-10-31", "2027-01-02", "2028-03-09"]) {
    world.setClock(`${day}T12:00Z`);
    await scheduleEvents(world);
    const { events } = await liveCatalog(world.db, world.now());
    expect(Object.fromEntries(events), day).toEqual({ halloween: "past", star_night: "running" });
  }
  expect(loadConfig((await latestVersion(world.db)).files).problems).toEqual([]);
});
