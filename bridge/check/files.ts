import { z } from "zod";
import { readNbtFile } from "@/lib/contracts/minecraft/nbt/binary";
import { readJson } from "../files";
import { isOperator, readProperties, readRelease } from "../game/server-files";
import type { GameFiles } from "../host/game-files";
import { STATE_DIR } from "../journal";
import { clockOf } from "../log/clock";
import { Mismatch, Skip, type Check } from "./check";

const LOG = "logs/latest.log";

const properties: Check<GameFiles> = {
  id: "properties",
  proves: "server.properties turns RCON on.",
  breaks: "anything in the game",
  async run(files) {
    const { isRconOn, echoesToOperators } = await readProperties(files);
    if (!isRconOn) throw new Mismatch("Read server.properties, and found no enable-rcon=true.");
    if (!echoesToOperators) return undefined;
    return `${this.proves} Set broadcast-rcon-to-ops=false, or operators see the bridge's commands.`;
  },
};

const log: Check<GameFiles> = {
  id: "log",
  proves: `${LOG} has the layout that the bridge reads.`,
  breaks: "reading a plugin's trades, and noticing that a plugin's command has crashed",
  async run(files) {
    const file = await files.open(LOG);
    if (!file) throw new Mismatch(`Looked for ${LOG}, and found no such file.`);
    const clock = await clockOf(file).finally(() => file.close());
    if (file.size === 0) throw new Skip(`${LOG} is empty.`);
    if (!clock) throw new Mismatch(`Read ${LOG}, and found no line that starts "[HH:mm:ss] [".`);
    if (await readRelease(files)) return undefined;
    return `${this.proves} It does not give the game's version, which is usual after midnight.`;
  },
};

const operators: Check<GameFiles> = {
  id: "operators",
  proves: "ops.json tells who is an operator.",
  breaks: "sparing operators the cooldown of /trigger classeur.show",
  async run(files) {
    const json = await readJson(files, "ops.json");
    if (json === null || (Array.isArray(json) && json.length === 0))
      throw new Skip("The server has no operator.");
    const [first] = z.array(z.object({ uuid: z.guid() })).safeParse(json).data ?? [];
    if (!first || !(await isOperator(files, first.uuid)))
      throw new Mismatch("Read ops.json, and found no list of entries that each have a UUID.");
  },
};

const savedScoreboard: Check<GameFiles> = {
  id: "saved_scoreboard",
  proves: "The world's scoreboard.dat is where modules look for it, and is compressed NBT.",
  breaks: "putting back the sidebar and the teams after a module has used them",
  async run(files) {
    const data = `${(await readProperties(files)).levelName}/data`;
    const saved =
      (await files.read(`${data}/minecraft/scoreboard.dat`)) ??
      (await files.read(`${data}/scoreboard.dat`));
    if (!saved) throw new Skip("No scoreboard.dat was found. The game may not have saved one yet.");
    const nbt = await readNbtFile(saved).catch(() => null);
    if (!nbt?.data)
      throw new Mismatch("Read scoreboard.dat, and found no gzipped NBT with a `data` tag.");
  },
};

/** Does all that the bridge does to files. It makes no folder, as SFTP would leave that behind. */
async function tryWriting(files: GameFiles, folder = ""): Promise<void> {
  const [first, second] = [`${folder}classeur-check-1.txt`, `${folder}classeur-check-2.txt`];
  async function expectIn(name: string, text: string | undefined, after: string) {
    const found = (await files.read(name))?.toString();
    if (found !== text)
      throw new Mismatch(`After ${after}, ${name} ${found ? `holds "${found}"` : "is missing"}.`);
  }
  try {
    await files.remove(second);
    await files.write(first, "old");
    await files.write(first, "été");
    await expectIn(first, "été", 'writing "old" and then "été"');
    await files.move(first, second, "if-free");
    await expectIn(second, "été", "a move");
    await files.remove(second);
    await expectIn(second, undefined, "its removal");
  } finally {
    for (const name of [first, second]) await files.remove(name).catch(() => {});
  }
}

const writing: Check<GameFiles> = {
  id: "writing",
  proves: "Files in the server's folder can be written, replaced, moved and removed.",
  breaks: "the config files on the server, and installing the data pack",
  run: tryWriting,
};

export const FILE_CHECKS = [properties, log, operators, savedScoreboard, writing];

export const stateFolder: Check<GameFiles> = {
  id: "state_folder",
  proves: "The folder for the bridge's journal can be written.",
  breaks: "the bridge, which does not start without its journal",
  async run(files) {
    // Writing would create a missing folder, and leave it behind.
    const entries = await files.list(".");
    if (entries.length === 0) throw new Skip("That folder is empty, or does not exist yet.");
    await tryWriting(files, entries.some(({ name }) => name === STATE_DIR) ? `${STATE_DIR}/` : "");
  },
};
