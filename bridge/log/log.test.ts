import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { localGameFiles } from "../host/game-files";
import { pluginOfFolder, readTradeLog } from "../options/log";
import { listArchives, readArchive } from "./archives";
import { clockOf } from "./clock";
import { followLatest } from "./latest";
import { MAX_LINE_BYTES, TradeLines } from "./trade-lines";

const SAID = "Échange Alice -> Bob : 1x nature_pig | Bob -> Alice : 1x end_ender_dragon";
const logged = (message, thread = "Server thread") => `[14:03:09] [${thread}/INFO]: ${message}\n`;
const TRADE = logged(`[TCG] ${SAID}`);
const tradesIn = (text, encoding) => new TradeLines("TCG").feed(Buffer.from(text, encoding));

async function opened(bytes, modified = new Date()) {
  const dir = temporaryFolder();
  writeFileSync(`${dir}/log`, bytes);
  utimesSync(`${dir}/log`, modified, modified);
  const file = await localGameFiles(dir).open("log");
  onTestFinished(() => file.close());
  return file;
}

test.each([
  ["as it is", TRADE],
  ["with a byte order mark and CRLF", `\uFEFF${TRADE.replace("\n", "\r\n")}`],
  ["in Windows-1252", TRADE, "latin1"],
  ["in colour", logged(`[TCG] §a${SAID.replaceAll(" :", "\u00A0:")}\x1b[m`)],
  ["without its accent", TRADE.replace("É", "?")],
  ["after another player has typed it", logged(`Eve issued server command: /say ${SAID}`) + TRADE],
])("a trade is read %s", (_, text, encoding = "utf8") => {
  expect(tradesIn(text, encoding)).toMatchObject([
    {
      seconds: 50_589,
      player: "Alice",
      gave: "1x nature_pig",
      other: "Bob",
      got: "1x end_ender_dragon",
    },
  ]);
});

test("a gift has an empty side, and a side may have several items", () => {
  expect(tradesIn(logged("[TCG] Échange .A_1 -> B : 2x a, 1x b | B -> .A_1 : "))).toMatchObject([
    { player: ".A_1", gave: "2x a, 1x b", got: "" },
  ]);
});

test.each([
  ["chat", logged(`<Eve> [TCG] ${SAID}`)],
  ["a whole line in chat", logged(`<Eve> ${TRADE.trim()}`)],
  ["a line separator in chat", logged(`<Eve> \u2028${TRADE.trim()}`)],
  ["a carriage return", logged(`<Eve> \r${TRADE.trim()}`)],
  ["a rank in a chat format", logged(`[TCG] ${SAID}`, "Async Chat Thread - #0")],
  ["a name before it", logged(`[TCG] Eve: ${SAID}`)],
  ["/say", logged(`[Eve] ${SAID}`)],
  ["/me", logged(`* Eve [TCG] ${SAID}`)],
  ["a typed command", logged(`Eve issued server command: /x ${TRADE.trim()}`)],
  ["/say under the plugin's name", logged(`TCG issued server command: /say  ${SAID}`) + TRADE],
  ["names that do not answer each other", TRADE.replace("Bob -> Alice", "Eve -> Alice")],
  ["the end of a long line", "x".repeat(MAX_LINE_BYTES) + TRADE],
  ["a line that is too long", TRADE.replace("1x", "1".repeat(MAX_LINE_BYTES))],
  ["a line that is not finished", TRADE.trim()],
])("%s is no trade", (_, text) => {
  expect(tradesIn(text)).toEqual([]);
});

test("like lines have their own ids, however the log is cut into chunks", () => {
  const log = Buffer.from(TRADE + TRADE + `${"é".repeat(MAX_LINE_BYTES)}${TRADE}` + TRADE);
  const whole = tradesIn(log);
  expect(new Set(whole.map(({ id }) => id)).size).toBe(3);
  fc.assert(
    fc.property(fc.array(fc.nat(log.length)), (cuts) => {
      const [lines, ends] = [
        new TradeLines("TCG"),
        [...cuts.toSorted((a, b) => a - b), log.length],
      ];
      expect(ends.flatMap((end) => lines.feed(log.subarray(lines.offset, end)))).toEqual(whole);
    }),
    { seed: 1 },
  );
});

test("a trade that could not be sent is offered again, and a new log is read from its start", async () => {
  const [follow, sent] = [followLatest("TCG"), []];
  const send = async (trades) => void sent.push(...trades.map(({ player }) => player));
  const fail = async (trades) => trades.length > 0 && Promise.reject(new Error("down"));
  await expect(follow(await opened(TRADE), fail)).rejects.toThrow("down");
  await follow(await opened(TRADE), send);
  await follow(await opened(TRADE), send);
  await follow(await opened(TRADE.replaceAll("Alice", "Carol") + logged("longer")), send);
  expect(sent).toEqual(["Alice", "Carol"]);
});

test.each([
  ["2026-03-01T14:03:10Z", "2026-03-01T00:00:00.000Z"],
  ["2026-03-01T13:03:09Z", "2026-02-28T23:00:00.000Z"],
  ["2026-03-02T00:03:09Z", "2026-03-01T10:00:00.000Z"],
  ["2026-03-01T01:03:09Z", "2026-02-28T11:00:00.000Z"],
  ["2026-03-01T08:33:09Z", "2026-02-28T18:30:00.000Z"],
])("a log last written at %s, 14:03 to the game, began its day at %s", async (modified, began) => {
  const { timeOf } = await clockOf(await opened(`${TRADE}\tat a.Trace\n`, new Date(modified)));
  expect(new Date(timeOf(0)).toISOString()).toBe(began);
  expect(timeOf(86_399)).toBe(timeOf(0) - 1000);
});

test.each([
  [gzipSync(TRADE.trim()), undefined, 1],
  [gzipSync(TRADE).subarray(0, 40), "damaged", 0],
  [Buffer.from(TRADE), "damaged", 0],
  [Buffer.alloc(2 ** 20 + 1), "over 1 MB", 0],
  [gzipSync(TRADE + "x".repeat(3 * 2 ** 20) + `\n${TRADE}`), "over 2 MB unpacked", 1],
])("archive %# is read within its limits", async (bytes, fault, count) => {
  const [found, limits] = [[], { compressedBytes: 2 ** 20, extractedBytes: 2 ** 21 }];
  const keep = async (trades) => void found.push(...trades);
  expect(await readArchive(await opened(bytes), "TCG", keep, limits)).toBe(fault);
  expect(found).toHaveLength(count);
});

test("an archive whose trades cannot be sent does not pass for read", async () => {
  const fail = () => Promise.reject(new Error("down"));
  await expect(readArchive(await opened(gzipSync(TRADE)), "TCG", fail)).rejects.toThrow("down");
});

test("archives are those of the game, newest first", async () => {
  const dir = temporaryFolder();
  mkdirSync(`${dir}/logs`);
  const names = ["2026-02-01-1.log.gz", "2026-01-31-10.log.gz", "2026-01-31-9.log.gz"];
  for (const name of [...names, "debug-1.log.gz", "2026-13-01-1.log.gz", "latest.log"])
    writeFileSync(`${dir}/logs/${name}`, "");
  expect((await listArchives(localGameFiles(dir))).map(({ name }) => name)).toEqual(names);
});

test("the plugin is named by the flag or by the config's folder", () => {
  expect(readTradeLog({ tradeLog: "[TCG]" }, true)).toBe("TCG");
  expect(() => readTradeLog({ tradeLog: "Server" }, true)).toThrow("the plugin's name");
  expect(() => readTradeLog({ tradeLog: "TCG" }, false)).toThrow("needs files");
  expect(["plugins/TCG/", "classeur/config"].map(pluginOfFolder)).toEqual(["TCG", undefined]);
});
