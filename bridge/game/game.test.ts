import { expect, onTestFinished, test } from "vitest";
import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { createGame } from "@/test/simulator";
import { composeLine, named } from "../chat/messages";
import { tell } from "./chat";
import { detectGame } from "./game";
import { CAN_RECEIVE, writeItem } from "./items";
import { GameLost, Rcon, WrongPassword } from "./rcon";
import { readRoster, readScores } from "./replies";
import { parseProperties } from "./server-files";

async function connect(server, { password = server.rcon.password, replyMs = 30_000 } = {}) {
  const rcon = new Rcon({ ...server.rcon, password }, replyMs);
  onTestFinished(() => rcon.close("done"));
  await rcon.logIn();
  return rcon;
}

test("replies of any length come back whole, to commands sent together", async () => {
  const server = await createGame({ plugins: { long: (length) => "é".repeat(Number(length)) } });
  const rcon = await connect(server);
  const lengths = [0, 4095, 4096, 4097, 8192, 20_000, 1];
  const replies = await Promise.all(lengths.map((length) => rcon.run(`long ${length}`)));
  expect(replies).toEqual(lengths.map((length) => "é".repeat(length)));

  await expect(rcon.run(`long 1${" ".repeat(1441)}`)).rejects.toThrow("up to 1446 bytes");
  expect(await rcon.run(`long 1${" ".repeat(1440)}`)).toBe("é");
  await expect(connect(server, { password: "wrong" })).rejects.toThrow(WrongPassword);
});

test("a game that stays silent is hung up on, and nothing more is sent", async () => {
  const server = await createGame();
  const rcon = await connect(server, { replyMs: 1000 });
  server.faults.once("silence");
  const [first, second] = await Promise.allSettled([rcon.run("list"), rcon.run("say late")]);
  expect([first.reason, second.reason]).toEqual([expect.any(GameLost), expect.any(GameLost)]);
  expect(server.received).toEqual(["list"]);
});

const AWKWARD = String.raw`L'End "x" \n  {a:[1]} 🐷 %player%`;
const RAINBOW = `<rainbow>${"Très long ".repeat(12)}`;

test.each([
  ["vanilla", "1.20.5", { snbtTexts: false, itemModels: false, dialogs: false }],
  ["paper", "1.21.2", { snbtTexts: false, itemModels: true, dialogs: false }],
  ["paper", "1.21.5", { snbtTexts: true, itemModels: true, dialogs: false }],
  ["fabric", "26.3", { snbtTexts: true, itemModels: true, dialogs: true }],
])("on %s %s, any text stays text and fits", async (flavour, version, expected) => {
  const server = await createGame({ flavour, version });
  const game = await detectGame(await connect(server));
  const { dialect } = game;
  expect(dialect).toEqual({ isPaper: flavour === "paper", ...expected });
  const alice = server.join("Alice");
  async function give(name, ...lore) {
    const giving = (item) => game.as(alice.uuid, `give @s ${item}`, CAN_RECEIVE);
    const making = { withdrawal: crypto.randomUUID(), dialect, fits: (i) => game.fits(giving(i)) };
    await game.run(giving(writeItem({ name, lore, glint: true }, making)));
    return alice.items.at(-1);
  }

  expect(await give(AWKWARD, AWKWARD, "")).toMatchObject({
    name: AWKWARD,
    lore: [AWKWARD, ""],
    glint: true,
  });
  const crowded = await give(RAINBOW, "<gold>First", ...Array(50).fill(RAINBOW));
  expect(crowded).toMatchObject({ name: "Très long ".repeat(12) });
  expect(crowded.lore.slice(0, 2)).toEqual(["First", "Très long ".repeat(12)]);
  expect((await give("🐷".repeat(1000))).name).toBe("🐷".repeat(48));

  alice.chat.length = 0;
  const link = { runs: parseText("[GO]"), click: { action: "open_url", value: "https://a.test/" } };
  const item = named({ name: RAINBOW, lore: Array(50).fill(RAINBOW) });
  const line = composeLine(`%text% ${"é".repeat(2000)} %item% %link%`, {
    text: AWKWARD,
    item,
    link,
  });
  await tell(game, { uuid: alice.uuid }, line);
  expect(alice.chat.map(({ text }) => text).join("")).toBe(
    `${AWKWARD} ${"é".repeat(2000)} ${"Très long ".repeat(12)} [GO]`,
  );
  expect(alice.click("[GO]")).toBe("https://a.test/");
});

test("a reply that another client has cut short is not believed", () => {
  const uuid = "10920508-d5d8-3eed-93d2-92f193afe7d7";
  const roster = (count, list) =>
    readRoster(`There are ${count} of a max of 9 players online: ${list}`);
  expect(roster(2, `a, (${uuid}), .Jo Do (${uuid})`).map(({ name }) => name)).toEqual([
    "a,",
    ".Jo_Do",
  ]);
  expect(roster(2, `Alice (${uuid})`)).toBeUndefined();
  const scores = "[classeur.killed.pig]: 7\n[Deaths]: -2";
  expect(readScores(`Alice has 2 score(s):\n${scores}`)).toEqual(
    new Map([["classeur.killed.pig", 7]]),
  );
  expect(readScores(`Alice has 3 score(s):${scores}`)).toBeUndefined();
  expect(readScores(scores)).toBeUndefined();
});

test.each([
  [Buffer.from("rcon.password=a\\=b\\:c\\\\\nx=1"), "a=b:c\\"],
  [Buffer.from("\uFEFFrcon.password=é\r\nx=1\r\n"), "é"],
  [Buffer.from("rcon.password=é\rx=1", "latin1"), "é"],
  [Buffer.from("#rcon.password=old\\\n  rcon.password : \\u00e9 #1 \nx 1"), "é #1 "],
  [Buffer.from("rcon.password=old\nrcon.password=a\\\n   b\nx=1"), "ab"],
  [Buffer.from("rcon.password=\nx=1"), ""],
])("server.properties %# is read as Java reads it", (bytes, password) => {
  expect(Object.fromEntries(parseProperties(bytes))).toEqual({ "rcon.password": password, x: "1" });
});
