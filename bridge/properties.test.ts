import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLAYER_NAME_PATTERN, UUID_PATTERN } from "@/lib/contracts/minecraft/identity";
import { always, hostile, soupOf } from "@/test/properties";
import { readPackets, writePacket } from "./game/rcon-frames";
import * as replies from "./game/replies";
import { parseProperties } from "./game/server-files";
import { readSums } from "./game/sums";
import { MAX_LINE_BYTES, TradeLines } from "./log/trade-lines";

describe("RCON frames", () => {
  const packets = fc.array(fc.record({ id: fc.integer(), body: fc.string({ unit: "binary" }) }));
  const wireOf = (all) => Buffer.concat(all.map((packet) => writePacket(packet, 0)));

  test("come back whole, however the network cuts them", () => {
    always(packets, fc.array(fc.nat(300)), (sent, cuts) => {
      const wire = wireOf(sent);
      const received = [];
      let [from, rest] = [0, Buffer.alloc(0)];
      for (const to of [...cuts.toSorted((a, b) => a - b), Infinity]) {
        const read = readPackets(Buffer.concat([rest, wire.subarray(from, to)]));
        received.push(...read.packets);
        [from, rest] = [to, read.rest];
      }
      expect([received, rest.length]).toEqual([sent, 0]);
    });
  });

  test("never make us wait for more than one packet, whatever length they announce", () => {
    const length = fc.oneof(fc.integer(), fc.integer({ min: -20, max: 13_000 }));
    always(packets, length, fc.uint8Array({ maxLength: 60 }), (sent, announced, noise) => {
      const header = Buffer.alloc(4);
      header.writeInt32LE(announced);
      const read = readPackets(Buffer.concat([wireOf(sent), header, noise]));
      expect(read.packets.slice(0, sent.length)).toEqual(sent);
      if (announced < 10 || announced > 12_298) expect(read.rest).toBeNull();
      else if (announced > noise.length) expect(read.rest).toHaveLength(4 + noise.length);
    });
  });
});

describe("the game's replies", () => {
  const UUID = "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47";
  const reply = hostile(
    [
      ...'[]()"-,.: 19§\n',
      ...["There are 1 of a max of 9 players online: ", ` (${UUID})`, "-aaaaa", "[classeur"],
      ...[" has 1 score(s):", "]: ", " has the following entity data: ", "[I; 1, 2, 3, ", "Alex"],
    ],
    20_000,
  );

  test("any text is read or set aside, and what is read is well formed", () => {
    always(reply, (text) => {
      for (const { uuid, name } of replies.readRoster(text) ?? []) {
        expect(uuid).toMatch(UUID_PATTERN);
        expect(name).toMatch(PLAYER_NAME_PATTERN);
      }
      for (const uuid of replies.readUuids(text)) expect(uuid).toMatch(UUID_PATTERN);
      expect([...(replies.readScores(text)?.values() ?? [])]).not.toContain(NaN);
      expect(replies.readScore(text, "#mark")).not.toBe(NaN);
      expect(text).toContain(replies.readEntityData(text) ?? "");
      for (const name of replies.readObjectives(text) ?? []) expect(text).toContain(`[${name}]`);
    });
  });

  test("a roster gives every player, whatever their names hold", () => {
    const name = fc.string({ unit: fc.constantFrom(..."aZ_.(), 7"), minLength: 1, maxLength: 16 });
    always(fc.array(fc.record({ uuid: fc.uuid(), name })), (players) => {
      const list = players.map(({ uuid, name }) => `${name} (${uuid})`).join(", ");
      const text = `There are ${players.length} of a max of 20 players online: ${list}`;
      expect(replies.readRoster(text)).toEqual(
        players.map(({ uuid, name }) => ({ uuid, name: name.replaceAll(" ", "_") })),
      );
    });
  });

  test("a balance is read to the cent in any language, and noise gives only whole cents", () => {
    const locale = fc.constantFrom("en-US", "fr-FR", "de-DE", "de-CH", "en-IN", "pt-BR");
    always(fc.integer({ min: -1e13, max: 1e13 }), locale, (cents, language) => {
      const sum = (cents / 100).toLocaleString(language, { minimumFractionDigits: 2 });
      expect(readSums(`§aBalance of Alex_9: §c${sum}`).at(-1)).toBe(cents);
    });
    always(hostile([..."0123456789,.'-$ \u00a0"], 5000), (text) => {
      expect(readSums(text).filter((sum) => Math.round(sum) !== sum)).toEqual([]);
    });
  });
});

describe("log lines", () => {
  const START = "[14:03:09] [Server thread/INFO]: ";
  const SAID = "[TCG] Échange Alice -> Bob : 1x pig | Bob -> Alice : 2x cow";
  const PIECES = [..." |:\r\u2028\u001b[];§a", START, SAID, "[TCG] Échange ", " -> ", "change"];
  const tradesIn = (text) => new TradeLines("TCG").feed(Buffer.from(text));

  test("no noise hides the trade on the next line, and a line is at most one trade", () => {
    always(fc.oneof(hostile(PIECES, MAX_LINE_BYTES), hostile(PIECES, 20_000)), (noise) => {
      const trades = tradesIn(`${noise}\n${START}${SAID}\n`);
      expect(trades.at(-1)).toMatchObject({ player: "Alice", gave: "1x pig", got: "2x cow" });
      expect(trades.length).toBeLessThanOrEqual(noise.split("\n").length + 1);
    });
  });

  test("nothing that a player says in the chat passes for a trade", () => {
    always(soupOf(...PIECES), (said) => {
      expect(tradesIn(`${START}<Mallory> ${said.replaceAll("\n", " ")}${SAID}\n`)).toEqual([]);
    });
  });
});

test("server.properties gives back any password that Java wrote, among any noise", () => {
  const escaped = (text) =>
    text.replace(/[^\w]/g, (unit) =>
      "=:#!\\ ".includes(unit)
        ? `\\${unit}`
        : `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  const PIECES = [..."=:#!\\ \t\r\nu0a"];
  always(soupOf(...PIECES), hostile(PIECES, 5000), (password, noise) => {
    const file = Buffer.from(`${noise}\n\n\nrcon.password=${escaped(password)}\n`);
    expect(parseProperties(file).get("rcon.password")).toBe(password);
  });
});

test.each(["utf8", "utf16le"])("server.properties opens as Notepad saves it in %s", (encoding) => {
  const file = Buffer.from("\ufeffrcon.password=été\r\n", encoding);
  expect(parseProperties(file).get("rcon.password")).toBe("été");
});
