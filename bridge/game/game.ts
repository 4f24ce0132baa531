import type { Rcon } from "./rcon";
import { readRoster } from "./replies";

const ASKED_AT_MOST = 3;

export interface Dialect {
  /** Paper's plugins take over `give` or `list`, and leave the game's own under `minecraft:`. */
  isPaper: boolean;
  /** From 1.21.5, texts are SNBT and their events are spelled otherwise. */
  snbtTexts: boolean;
  /** From 1.21.2. */
  itemModels: boolean;
}

export class UnsupportedGame extends Error {}

/** For what can be repeated: on vanilla, another RCON client can erase or spoil a reply. */
async function ask<T>(rcon: Rcon, command: string, read: (reply: string) => T | undefined) {
  for (let asked = 1; ; asked++) {
    const reply = await rcon.run(command);
    const value = read(reply);
    if (value !== undefined) return value;
    if (asked === ASKED_AT_MOST)
      throw rcon.close(`"${command.slice(0, 100)}" was answered with "${reply.slice(0, 200)}"`);
  }
}

/** The game's own commands. Players are named by UUID, so that no name ever enters one. */
export class Game {
  constructor(
    readonly rcon: Rcon,
    readonly dialect: Dialect,
    readonly prefixesAfterRun = dialect.isPaper,
  ) {}

  own(command: string): string {
    return this.dialect.isPaper ? `minecraft:${command}` : command;
  }

  execute(steps: string, command: string): string {
    return `execute ${steps} run ${this.prefixesAfterRun ? this.own(command) : command}`;
  }

  /** Its failures are silent, and so is the absence of the player. */
  as(player: string, command: string, steps = ""): string {
    return this.execute(`as ${player}${steps && ` ${steps}`}`, command);
  }

  fits(command: string): boolean {
    return Buffer.byteLength(this.own(command)) <= this.rcon.maxBytes;
  }

  run(command: string): Promise<string> {
    return this.rcon.run(this.own(command));
  }

  /** `read` returns undefined for a reply that it does not recognise. */
  ask<T>(command: string, read: (reply: string) => T | undefined): Promise<T> {
    return ask(this.rcon, this.own(command), read);
  }

  /** An empty reply is a test that failed before the last. */
  async passes(conditions: string): Promise<boolean> {
    return (await this.run(`execute ${conditions}`)).includes("Test passed");
  }
}

/** Asks the game what it can parse, which holds for any version, fork or snapshot. */
export async function detectGame(rcon: Rcon): Promise<Game> {
  const isPaper = readRoster(await rcon.run("minecraft:list uuids")) !== undefined;
  const knows = (component: string) =>
    ask(
      rcon,
      `${isPaper ? "minecraft:" : ""}give @a[tag=classeur.nobody] paper[${component}]`,
      // Paper can be set to say nothing of a command that does not parse.
      (reply) =>
        reply.includes("No player was found") ||
        (isPaper || reply.includes("<--[HERE]") ? false : undefined),
    );
  if (!(await knows("custom_data={a:1}"))) throw new UnsupportedGame();
  const dialect = {
    isPaper,
    snbtTexts: await knows('item_name={text:"a"}'),
    itemModels: await knows('item_model="a:b"'),
  };
  // Before Paper 1.20.6, `run` leads to the game's own commands, under their bare names only.
  const runs = async (list: string) =>
    readRoster(await rcon.run(`minecraft:execute run ${list} uuids`)) !== undefined;
  return new Game(
    rcon,
    dialect,
    isPaper && ((await runs("minecraft:list")) || !(await runs("list"))),
  );
}
