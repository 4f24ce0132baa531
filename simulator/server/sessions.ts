import { createHash } from "node:crypto";
import { Character } from "../world/character";
import { countStatistic } from "../world/scoreboard";
import type { World } from "../world/world";

export type JoinOptions = { uuid?: string; op?: boolean; teamPrefix?: string };

/** In offline mode, the game's own formula. Online, a stable stand-in for the account's UUID. */
export function uuidOf(name: string, onlineMode: boolean): string {
  const seed = `${onlineMode ? "SimulatedAccount" : "OfflinePlayer"}:${name}`;
  const bytes = createHash("md5").update(seed).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | (onlineMode ? 0x40 : 0x30), 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export function leave(world: World, player: Character, reason = "Disconnected"): void {
  if (!world.online.includes(player)) return;
  countStatistic(world.level.scoreboard, "minecraft.custom:minecraft.leave_game", player.name);
  world.dismiss(player);
  player.dialog = undefined;
  world.log.write(`${player.name} lost connection: ${reason}`);
  world.announce({ text: `${player.displayName} left the game`, color: "yellow" });
}

/** Lets players in, and remembers them from one visit to the next. */
export class Sessions {
  readonly known = new Map<string, Character>();

  constructor(
    private readonly world: World,
    private readonly onlineMode: boolean,
  ) {}

  /** The latest player to have had this name. */
  named(name: string): Character | undefined {
    return [...this.known.values()].findLast((one) => one.name === name);
  }

  join(name: string, { uuid = uuidOf(name, this.onlineMode), ...traits }: JoinOptions): Character {
    const { world } = this;
    // Floodgate lets Bedrock players skip the game's check of names, and can be set to keep spaces.
    const allowed = uuid.startsWith("00000000-0000-0000-") ? /^[ -~]{1,16}$/ : /^[!-~]{1,16}$/;
    if (!allowed.test(name)) throw new Error(`The game refuses the name "${name}".`);
    const player = this.known.get(uuid) ?? new Character(uuid, name, world.release);
    leave(world, player, "You logged in from another location");
    const formerly = player.name === name ? "" : ` (formerly known as ${player.name})`;
    // Move the player to the end of the map, so that a search by name finds its latest owner.
    this.known.delete(uuid);
    this.known.set(uuid, Object.assign(player, { name }, traits));
    if (this.onlineMode || world.release.paper) {
      world.log.write(`UUID of player ${name} is ${uuid}`, "User Authenticator #1");
    }
    world.log.write(`${name}[/127.0.0.1:50000] logged in with entity id 1 at (0.5, 64.0, 0.5)`);
    world.announce({ text: `${player.displayName}${formerly} joined the game`, color: "yellow" });
    world.admit(player);
    return player;
  }
}
