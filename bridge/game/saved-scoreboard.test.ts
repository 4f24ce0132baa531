import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readSavedScoreboard } from "./saved-scoreboard";

const text = (value) => [0, value.length, ...Buffer.from(value)];
const tag = (type, name, ...payload) => [type, ...text(name), ...payload];

// This NBT is written byte by byte, to include number types that the simulator's file lacks.
const NBT = [
  ...tag(10, ""),
  ...tag(10, "data"),
  ...tag(4, "Long", 0, 0, 0, 0, 0, 0, 0, 1),
  ...tag(11, "Ints", 0, 0, 0, 1, 0, 0, 0, 7),
  ...tag(
    9,
    "Teams",
    10,
    0,
    0,
    0,
    1,
    ...tag(1, "AllowFriendlyFire", 1),
    ...tag(8, "Name", ...text("vip")),
    0,
  ),
  ...tag(10, "DisplaySlots", ...tag(8, "list", ...text("coins")), 0),
  ...[0, 0],
];

const read = (file) =>
  readSavedScoreboard({
    read: async (path) =>
      ({ "server.properties": Buffer.from("level-name=hub"), "hub/data/scoreboard.dat": file })[
        path
      ] ?? null,
  });

test("the saved scoreboard gives its display slots and teams", async () => {
  expect(await read(gzipSync(Buffer.from(NBT)))).toEqual({
    slots: { list: "coins" },
    teams: [{ name: "vip" }],
  });
});

test("one that is missing, cut short or endless is unreadable, and no error", async () => {
  const cut = NBT.map((_, length) => NBT.slice(0, length));
  const endless = [tag(9, "", 0, 127, 255, 255, 255), Array(200).fill(tag(10, "")).flat()];
  const files = [...cut, ...endless].map((bytes) => gzipSync(Buffer.from(bytes)));
  for (const file of [null, Buffer.from("text"), ...files])
    expect(await read(file)).toBeUndefined();
});
