import { expect, test, vi } from "vitest";
import { digestOf } from "@/lib/contracts/protocol/push-signature";
import { memoryFiles, releaseOf } from "@/test/config-sync";
import { readConfigOptions } from "../options/config";
import { createApplier } from "./apply";
import { configFolder } from "./folder";
import { openState } from "./state";

const V1 = releaseOf(1, { "cards.yml": "cards 1", "groups.yml": "groups 1", "config.yml": "c" });
const V2 = releaseOf(2, { "cards.yml": "cards 2", "groups.yml": "groups 2", "boosters.yml": "b" });
const textsOf = ({ files }) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

/** A server folder that holds version 1, unless it is `fresh`. */
async function setUp({ fresh, ...options } = {}) {
  const files = memoryFiles();
  const game = { reply: () => "§aReloaded.", loaded: [], isUp: true };
  const onDisk = () => files.under("classeur/config/");
  async function runCommand(command) {
    if (!game.isUp) throw new Error("connection refused");
    if (command === "list") return "";
    game.loaded.push(onDisk());
    return game.reply();
  }
  async function start(more) {
    const settings = readConfigOptions({ reloadCommand: "cards reload", ...options, ...more });
    const state = await openState(files, "classeur/state.json", settings.folder, () => {});
    const folder = configFolder(files, state, settings, "backups");
    return { folder, apply: createApplier({ folder, state, reload: settings.reload, runCommand }) };
  }
  const { apply } = await start();
  if (!fresh) await apply(V1);
  game.loaded = [];
  const edit = (name, text) => files.write(`classeur/config/${name}`, text);
  const backups = (name) =>
    Object.entries(files.under("backups/"))
      .filter(([path]) => path.endsWith(name))
      .map(([, text]) => text);
  return { files, game, onDisk, start, apply, edit, backups };
}

test("a version is backed up, written and reloaded once", async () => {
  const { apply, onDisk, game, backups } = await setUp();
  const report = await apply(V2);
  expect(report).toMatchObject({ outcome: "applied", version: 2, detail: "Reloaded.", edits: [] });
  expect(await apply(V2)).toEqual(report);
  expect(onDisk()).toEqual(textsOf(V2));
  expect(game.loaded).toEqual([textsOf(V2)]);
  expect(backups(".yml").sort()).toEqual(["c", "cards 1", "groups 1"]);
});

test("only the newest backups are kept", async () => {
  const { apply, backups } = await setUp({ keepBackups: "2" });
  for (const version of [2, 3, 4, 5])
    await apply(releaseOf(version, { "cards.yml": `cards ${version}` }));
  expect(backups(".yml")).toEqual(["cards 3", "cards 4"]);
});

test("what the game refuses is undone, and not tried again until the site asks", async () => {
  const { apply, onDisk, game, backups } = await setUp();
  game.reply = () => "§cError in cards.yml, line 3\n";
  const refusal = { outcome: "refused", version: 1, detail: "Error in cards.yml, line 3" };
  expect(await apply(V2)).toMatchObject(refusal);
  expect(await apply(V2)).toMatchObject(refusal);
  expect(game.loaded).toEqual([textsOf(V2), textsOf(V1)]);
  expect(onDisk()).toEqual(textsOf(V1));
  expect(backups(".yml")).toEqual([]);

  game.reply = () => "";
  expect(await apply({ ...V2, revision: "again" })).toMatchObject({ outcome: "applied" });
});

test("nothing is written while the game is down, and it catches up afterwards", async () => {
  const { apply, files, game, onDisk } = await setUp();
  game.isUp = false;
  files.beforeChange = expect.unreachable;
  expect(await apply(V2)).toMatchObject({ outcome: "waiting", version: 1 });
  game.isUp = true;
  files.beforeChange = () => {};
  expect(await apply(V2)).toMatchObject({ outcome: "applied", version: 2 });
  expect(onDisk()).toEqual(textsOf(V2));
});

test("a reload that never answers is undone each time, and given up at the third", async () => {
  const { apply, game, onDisk } = await setUp();
  game.reply = () => Promise.reject(new Error("connection closed"));
  for (const outcome of ["waiting", "waiting", "refused", "refused"]) {
    expect(await apply(V2)).toMatchObject({ outcome, version: 1 });
    expect(onDisk()).toEqual(textsOf(V1));
  }
  expect(game.loaded.filter((files) => files["boosters.yml"])).toHaveLength(3);
});

test.each(["Reloaded.", "Error"])(
  "a crash at any step, the game answering %s, leaves one whole version",
  async (reply) => {
    const ends = new Set();
    for (let lastStep = 0, crashed = true; crashed; lastStep++) {
      const { apply, start, files, game, onDisk } = await setUp();
      let steps = 0;
      crashed = false;
      game.reply = () => reply;
      files.beforeChange = () => {
        crashed ||= steps++ === lastStep;
        if (crashed) throw new Error("killed");
      };
      await apply(V2);

      files.beforeChange = () => {};
      game.reply = () => "";
      const restarted = await start();
      await restarted.folder.undo();
      expect([textsOf(V1), textsOf(V2)], `step ${lastStep}`).toContainEqual(onDisk());
      ends.add(`${lastStep > 5} ${onDisk()["cards.yml"]}`);
      expect(await restarted.apply(V2)).toMatchObject({ outcome: "applied", version: 2 });
      expect(onDisk()).toEqual(textsOf(V2));
    }
    expect(ends).toContain("true cards 1");
  },
);

test("a file that is edited between a crash and the restart is kept", async () => {
  const { apply, start, files, game, edit, onDisk } = await setUp();
  game.reply = () => {
    files.beforeChange = () => Promise.reject(new Error("killed"));
    return "";
  };
  await apply(V2);
  files.beforeChange = () => {};
  await edit("cards.yml", "mine");
  expect(await (await start()).apply(V2)).toMatchObject({ outcome: "edited", version: 1 });
  expect(onDisk()).toEqual({ ...textsOf(V1), "cards.yml": "mine" });
});

test.each([
  ["later", 31_000],
  ["if the clock goes back", -3_600_000],
])("a file that cannot be written undoes the others, and is tried again %s", async (_, ms) => {
  const { apply, files, onDisk } = await setUp();
  files.beforeChange = (path) => {
    if (path === "classeur/config/boosters.yml") throw new Error("no space left on device");
  };
  expect(await apply(V2)).toMatchObject({ outcome: "failed", detail: "no space left on device" });
  expect(onDisk()).toEqual(textsOf(V1));
  files.beforeChange = () => {};
  expect(await apply(V2)).toMatchObject({ outcome: "failed" });
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + ms);
  expect(await apply(V2).finally(() => clock.mockRestore())).toMatchObject({ outcome: "applied" });
});

test("a hand edit holds everything back, until that very content may be overwritten", async () => {
  const { apply, edit, onDisk, backups } = await setUp();
  await edit("cards.yml", "mine");
  const mark = { name: "cards.yml", digest: digestOf("mine") };
  const held = { outcome: "edited", version: 1, edits: [{ ...mark, content: btoa("mine") }] };
  expect(await apply(V1)).toMatchObject(held);
  expect(await apply(V2)).toMatchObject(held);

  await edit("cards.yml", "mine, again");
  expect(await apply({ ...V2, overwrite: [mark] })).toMatchObject({ outcome: "edited" });
  expect(onDisk()).toEqual({ ...textsOf(V1), "cards.yml": "mine, again" });

  await edit("cards.yml", "mine");
  expect(await apply({ ...V2, overwrite: [mark] })).toMatchObject({ outcome: "applied" });
  expect(backups("cards.yml")).toEqual(["mine"]);
});

test("an edit that the site has adopted is reloaded, and a deleted file comes back", async () => {
  const { apply, edit, files, game, onDisk } = await setUp();
  await edit("cards.yml", "mine");
  const adopted = releaseOf(2, { ...textsOf(V1), "cards.yml": "mine" });
  expect(await apply(adopted)).toMatchObject({ outcome: "applied", version: 2 });
  expect(game.loaded).toEqual([textsOf(adopted)]);
  await files.remove("classeur/config/groups.yml");
  await apply(adopted);
  expect(onDisk()).toEqual(textsOf(adopted));
});

test("files found at first contact stay, even one that the site lacks or is too large to send", async () => {
  const { apply, edit, onDisk } = await setUp({ fresh: true });
  const found = { "cards.yml": "x".repeat(2 ** 21 + 1), "messages.yml": "m", "config.yml": "c" };
  for (const [name, text] of Object.entries(found)) await edit(name, text);
  expect(await apply(V1)).toMatchObject({
    outcome: "edited",
    version: null,
    edits: [
      { name: "cards.yml", content: null },
      { name: "messages.yml", content: btoa("m") },
    ],
  });
  expect(onDisk()).toEqual(found);
});

test("a damaged state file or another folder is a first contact; a newer format stops it", async () => {
  const { start, files, onDisk } = await setUp();
  await files.write("plugins/Cards/cards.yml", "cards 1");
  const moved = await start({ configDir: "plugins/Cards/" });
  expect(await moved.apply(V2)).toMatchObject({ outcome: "edited", version: null });
  await files.write("classeur/state.json", '{"format": 1, "fol');
  expect(await (await start()).apply(V2)).toMatchObject({ outcome: "edited", version: null });
  expect(onDisk()).toEqual(textsOf(V1));
  await files.write("classeur/state.json", '{"format": 2}');
  await expect(start()).rejects.toThrow("newer bridge");
});

test("the site can write no file that the allow-list leaves out", async () => {
  const { apply, files } = await setUp({ fresh: true, configFiles: "cards.yml" });
  const others = { "groups.yml": "g", "../../ops.json": "[]", "CARDS.YML": "" };
  const report = await apply(releaseOf(1, { "cards.yml": "c", ...others }));
  expect(report).toMatchObject({ outcome: "applied", skipped: Object.keys(others) });
  expect(Object.keys(files.under("classeur/"))).toEqual(["state.json", "config/cards.yml"]);
});
