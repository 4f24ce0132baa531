import { UnreadReply, type Rcon } from "./rcon";
import { isParseError, readObjectives, readRoster } from "./replies";

const ASKED_AT_MOST = 3;
/** Matches no player, so a command aimed at it only shows whether the game can parse it. */
export const NOBODY = "@a[tag=classeur.nobody]";

export interface Dialect {
  /** On Paper, plugins can replace `give` or `list`. The game's own then need `minecraft:`. */
  isPaper: boolean;
  /** From 1.21.5, text components are SNBT, and their click and hover events have other keys. */
  snbtTexts: boolean;
  /** Whether the `item_model` component exists, as it does from 1.21.2. */
  itemModels: boolean;
  /** Whether the `dialog` command exists, as it does from 1.21.6. */
  dialogs: boolean;
}

export class UnsupportedGame extends Error {}
export class FoliaGame extends UnsupportedGame {}

/**
 * Runs a command until `read` recognises its reply, so the command must be safe to repeat. On
 * vanilla, another RCON client can erase or corrupt a reply.
 */
async function ask<T>(rcon: Rcon, command: string, read: (reply: string) => T | undefined) {
  for (let asked = 1; ; asked++) {
    const reply = await rcon.run(command);
    const value = read(reply);
    if (value !== undefined) return value;
    if (asked === ASKED_AT_MOST)
      throw rcon.close(
        `"${command.slice(0, 100)}" was answered with "${reply.slice(0, 200)}"`,
        UnreadReply,
      );
  }
}

/** Whether the game can parse a command that is aimed at `NOBODY`. */
export const parses = (rcon: Rcon, isPaper: boolean, command: string): Promise<boolean> =>
  ask(
    rcon,
    isPaper ? `minecraft:${command}` : command,
    // Paper can be set to say nothing of a command that does not parse.
    (reply) =>
      reply.includes("No player was found") ||
      (isPaper || reply.includes("<--[HERE]") ? false : undefined),
  );

/** Runs the game's own commands. Players are given by UUID, so that no name enters a command. */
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

  /**
   * Builds a command that runs as a player. The reply is empty if it fails or the player is gone.
   */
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

  /** Whether all the conditions hold. If any but the last one fails, the reply is empty. */
  async passes(conditions: string): Promise<boolean> {
    return (await this.run(`execute ${conditions}`)).includes("Test passed");
  }

  /**
   * A selector for an online player, who may be on the death screen. One second after a death, the
   * game no longer finds a player by UUID. The selector that does is slow, so it is the fallback.
   */
  async reach(uuid: string): Promise<string> {
    if (await this.passes(`if entity ${uuid}`)) return uuid;
    const quarters = uuid.replaceAll("-", "").match(/.{8}/g) ?? [];
    return `@a[nbt={UUID:[I;${quarters.map((hex) => parseInt(hex, 16) | 0).join()}]},limit=1]`;
  }
}

/**
 * Folia is the fork of Paper that leaves out `scoreboard`. Paper can be set to reword or silence a
 * parse error, so the reply is also compared with the reply to a command that no server has.
 */
async function isFolia(rcon: Rcon): Promise<boolean> {
  const reply = await rcon.run("minecraft:scoreboard objectives list");
  if (readObjectives(reply)) return false;
  return isParseError(reply) || reply === (await rcon.run("minecraft:classeur.nothing"));
}

/** Detects the dialect by testing what the game can parse, which works on any fork or snapshot. */
export async function detectGame(rcon: Rcon): Promise<Game> {
  const isPaper = readRoster(await rcon.run("minecraft:list uuids")) !== undefined;
  if (isPaper && (await isFolia(rcon))) throw new FoliaGame();
  const knows = (component: string) => parses(rcon, isPaper, `give ${NOBODY} paper[${component}]`);
  if (!(await knows("custom_data={a:1}"))) throw new UnsupportedGame();
  const dialect = {
    isPaper,
    snbtTexts: await knows('item_name={text:"a"}'),
    itemModels: await knows('item_model="a:b"'),
    dialogs: await parses(rcon, isPaper, `dialog clear ${NOBODY}`),
  };
  // Before Paper 1.20.6, `execute run` reaches only the game's own commands, and only without the
  // `minecraft:` prefix.
  const runs = async (list: string) =>
    readRoster(await rcon.run(`minecraft:execute run ${list} uuids`)) !== undefined;
  return new Game(
    rcon,
    dialect,
    isPaper && ((await runs("minecraft:list")) || !(await runs("list"))),
  );
}
