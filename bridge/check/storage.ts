import { GRANT_STORAGE, grantCommand } from "@/lib/contracts/minecraft/grant-command";
import { firstEntry, readEntry, readStored, removeEntry, stampFirst } from "../game/grant-queue";
import { FRAGMENT_LENGTH } from "../game/rcon-frames";
import type { HarmlessCheck } from "./check";

const TEXT = "Été ✔ 豚 🐷";
/** It has no emoji, because the game spoils one that falls between two fragments. */
const LONG_TEXT = "é✔豚a".repeat(100);
const COPIES = Math.ceil((2 * FRAGMENT_LENGTH) / LONG_TEXT.length);

export const storage: HarmlessCheck = {
  proves: "A command storage keeps a text, with its accents, and forgets it.",
  async run({ game, scratch: { storage }, expect }) {
    await game.run(`data modify storage ${storage} text set value "${TEXT}"`);
    expect((await readStored(game, storage, "text")) === `"${TEXT}"`, "the text that was stored");
    await game.run(`data remove storage ${storage} text`);
    expect((await readStored(game, storage, "text")) === null, "the text to be gone");
  },
};

export const longReply: HarmlessCheck = {
  proves: "A reply of three fragments comes back whole, with its non-ASCII text.",
  needs: ["storage"],
  async run({ game, scratch: { storage }, expect }) {
    // A request is far shorter than a fragment, so have the game copy one text into a whole list.
    const blanks = JSON.stringify(Array(COPIES).fill(""));
    await game.run(`data modify storage ${storage} long set value ${blanks}`);
    await game.run(`data modify storage ${storage} long[] set value "${LONG_TEXT}"`);
    const found = (await readStored(game, storage, "long")) ?? "";
    const whole = found.split(`"${LONG_TEXT}"`).length - 1;
    expect(whole === COPIES, `the ${COPIES * LONG_TEXT.length} characters that were stored`);
  },
};

export const grantQueue: HarmlessCheck = {
  proves: "A console grant can be queued, numbered, read and removed.",
  needs: ["storage"],
  async run({ game, scratch: { storage }, expect }) {
    const line = "Nobody dust 1";
    async function takeFirst() {
      const grant = readEntry((await firstEntry(game, storage)) ?? "");
      expect(grant?.line === line, "the grant that was queued, with a random number");
      await removeEntry(game, grant?.filter ?? "", storage);
      expect((await firstEntry(game, storage)) === null, "an empty queue");
    }
    await game.run(`data remove storage ${storage} queue`);
    const queueing = grantCommand(line, { isPaper: game.prefixesAfterRun });
    await game.run(queueing.replace(GRANT_STORAGE, storage));
    await takeFirst();
    await game.run(`data modify storage ${storage} queue append value {give:"${line}"}`);
    await stampFirst(game, storage);
    await takeFirst();
  },
};
