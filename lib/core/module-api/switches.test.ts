import { Readable } from "node:stream";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { GET as getDocument } from "@/app/api/v1/openapi.json/route";
import { exportConfig } from "@/lib/admin/import-export/export-config";
import { importFiles } from "@/lib/admin/import-export/import-files";
import { restoreVersion } from "@/lib/admin/publishing/publish-config";
import { cleanDraft, rebaseDraft, restoreDraft, storeDraft } from "@/lib/content/config/draft";
import { latestVersion } from "@/lib/content/config/versions";
import { findTargets, releaseFor } from "@/lib/link/servers/releases";
import { MODULES } from "@/lib/modules";
import { OPERATOR } from "@/lib/platform/base/actor";
import { setCurrentSite } from "@/lib/platform/site/site";
import { turnOff, turnOn } from "@/test/modules";
import { createWorld, describeOnPostgres, ENGINES, liveHubOf, refusal } from "@/test/world";
import { moduleJobs } from "./jobs";
import { installModules, isModuleOn, switchModule, switchOnByDefault } from "./switches";

const NAME = "durability-multiplier.json";

test.each(ENGINES)(
  "on %s, a module is off until an admin turns it on, and works only then",
  async (engine) => {
    const world = await createWorld({ engine });
    const run = vi.fn(async () => {});
    await installModules(
      world.db,
      MODULES.map((one) => ({ ...one, jobs: one.id === "bingo" ? [{ run }] : [] })),
      await liveHubOf(world.db),
    );
    const [job] = moduleJobs(world);
    await job.run();
    await expect(switchModule(world, world.server, "bingo", true)).rejects.toEqual(
      refusal("forbidden"),
    );
    await expect(switchModule(world, OPERATOR, "chess", true)).rejects.toThrow("bingo, durability");
    expect(run).not.toHaveBeenCalled();
    await turnOn(world, "bingo");
    await job.run();
    expect(run).toHaveBeenCalledOnce();

    await turnOff(world, "bingo");
    await switchOnByDefault(world.db);
    expect([isModuleOn(world.db, "bingo"), isModuleOn(world.db, "durability")]).toEqual([
      false,
      true,
    ]);
  },
);

describeOnPostgres("another instance", () => {
  test("follows the switch, even if its first reading fails", async () => {
    const world = await createWorld();
    const { db } = await world.otherInstance();
    const flaky = { select: vi.fn(() => db.select()) };
    await installModules(flaky, MODULES, await liveHubOf(db));
    flaky.select.mockImplementationOnce(() => {
      throw new Error("The database is away.");
    });
    await turnOn(world, "durability");
    await vi.waitFor(() => expect(isModuleOn(flaky, "durability")).toBe(true), 10_000);
  });
});

test("a module's file is checked, kept while it is off, and left out of what released bridges get", async () => {
  const world = await createWorld();
  setCurrentSite(world);
  const live = () => latestVersion(world.db);
  const restore = async (version) =>
    restoreVersion(world, OPERATOR, { version, base: (await live()).id, note: "" });
  async function shownIn() {
    const zip = Buffer.concat(
      await Readable.from(await exportConfig(world, OPERATOR, (await live()).files)).toArray(),
    );
    const uploads = [{ path: "config/Durability-Multiplier (1).json", bytes: Buffer.from("{}") }];
    return [
      NAME in unzipSync(zip),
      (await importFiles(world, OPERATOR, { draft: {}, uploads })).files[0]?.name === NAME,
      (await (await getDocument()).text()).includes("durability"),
    ];
  }
  await turnOn(world, "durability");
  await expect(world.publish({ [NAME]: "{" })).rejects.toThrow(`${NAME}:1:2 error`);
  await expect(world.publish({ "chess.yml": "" })).rejects.toEqual(refusal("invalid_config"));
  await world.publish({ [NAME]: "{}" });
  await world.publish({}, "# Without the module's file\n");
  expect(await shownIn()).toEqual([true, true, true]);
  const { files } = await releaseFor(world.db, (await findTargets(world.db, world.server.id))[0]);
  expect(files.map(({ name }) => name).join()).not.toContain("durability");

  await turnOff(world, "durability");
  expect(await shownIn()).toEqual([false, false, false]);
  await restore(1);
  expect((await live()).files[NAME]).toBe("{}");
  await turnOn(world, "durability");
  await restore(1);
  expect((await live()).files).not.toHaveProperty([NAME]);
});

test("a draft keeps a module's file, and merges it", () => {
  const base = { version: 1, files: { cards: "", [NAME]: "a\nb\nc\n" } };
  const stored = storeDraft({ ...cleanDraft(base), files: { ...base.files, [NAME]: "A\nb\nc\n" } });
  const newer = {
    version: 2,
    files: { cards: "", [NAME]: "a\nb\nC\n", "bingo.yml": "x" },
    renames: [],
  };
  expect(rebaseDraft(restoreDraft(stored, newer), newer).draft.files).toEqual({
    ...newer.files,
    [NAME]: "A\nb\nC\n",
  });
});
