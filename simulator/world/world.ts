import { emptyLibrary } from "../data-packs/library";
import type { Mod } from "../mods/mod";
import type { Release } from "../release";
import type { ServerLog } from "../server/log";
import type { Compound } from "../syntax/nbt";
import type { TextRun } from "../syntax/text";
import { textOf } from "../syntax/text";
import type { Character, PlayerData } from "./character";
import { newPlayerData, SPAWN } from "./character";
import { Economy } from "./economy";
import type { Stack } from "./inventory";
import type { Saves } from "./saves";
import type { Scoreboard, Team } from "./scoreboard";
import { scoreboardFile } from "./scoreboard-file";

/** Another plugin's command. It gets what follows its name, and returns what it prints. */
export type PluginCommand = (args: string) => string | Promise<string>;

const OVERWORLD = "minecraft:overworld";
/** How many chunks are loaded on each side of a player, and of the spawn. */
const LOADED_RADIUS = 10;

const chunkOf = (coordinate: number) => Math.floor(coordinate / 16);

/** The state that belongs to the world. It reaches the disk only when the world is saved. */
const newLevel = () => ({
  scoreboard: new Map() as Scoreboard,
  displaySlots: new Map<string, string>(),
  teams: new Map<string, Team>(),
  storage: new Map<string, Compound>(),
  rules: new Map<string, boolean>(),
  modRules: new Map<string, number | boolean>(),
  /** The chunks that `forceload` keeps loaded, each as "dimension chunkX chunkZ". */
  forced: new Set<string>(),
  /** The game time, in ticks. The world starts out one day old. */
  time: 24_000,
  /** The game time at which each scheduled function is due. */
  scheduled: new Map<string, number>(),
  enabledPacks: [] as string[],
  disabledPacks: [] as string[],
});

export class World {
  level = newLevel();
  online: Character[] = [];
  library = emptyLibrary();
  /** Whether the data packs' `load` functions are to run at the next tick. */
  isJustLoaded = false;
  /** How many commands of functions have run so far. */
  functionCommands = 0;
  /** Spigot's `advancements.disabled` setting: `*`, or namespaces. */
  readonly disabledAdvancements: string[] = [];
  readonly foxes: { body: Character; ticksCarried: number }[] = [];
  readonly ground: Stack[] = [];
  readonly plugins = new Map<string, PluginCommand>();
  readonly pluginCalls: string[] = [];
  readonly mods: Mod[] = [];
  readonly economy = new Economy();

  constructor(
    readonly release: Release,
    readonly log: ServerLog,
    readonly saves: Saves,
  ) {}

  /** Only Paper keeps rules for each dimension. */
  ruleKey(name: string, dimension = OVERWORLD): string {
    return this.release.paper && dimension !== OVERWORLD ? `${name} ${dimension}` : name;
  }

  rule(name: string, dimension?: string): boolean {
    return this.level.rules.get(this.ruleKey(name, dimension)) ?? name !== "keep_inventory";
  }

  /** Undefined if no mod has such a rule. */
  modRule(name: string): number | boolean | undefined {
    const initial = this.mods.find(({ rules }) => rules.has(name))?.rules.get(name);
    return initial === undefined ? undefined : (this.level.modRules.get(name) ?? initial);
  }

  /** Whether the chunk that holds this block is loaded. */
  isLoaded(dimension: string, x: number, z: number): boolean {
    if (this.level.forced.has(`${dimension} ${chunkOf(x)} ${chunkOf(z)}`)) return true;
    const isNear = (a: number, b: number) => Math.abs(chunkOf(a) - chunkOf(b)) <= LOADED_RADIUS;
    return [{ dimension: OVERWORLD, position: SPAWN }, ...this.online.map(({ data }) => data)].some(
      (centre) =>
        centre.dimension === dimension &&
        isNear(centre.position[0], x) &&
        isNear(centre.position[2], z),
    );
  }

  teamOf(name: string): Team | undefined {
    return [...this.level.teams.values()].find(({ members }) => members.has(name));
  }

  named(name: string): Character | undefined {
    return this.online.find((player) => player.name.toLowerCase() === name.toLowerCase());
  }

  announce(run: TextRun): void {
    this.log.system(textOf([run]));
    for (const player of this.online) player.tell(run);
  }

  /** A file that an earlier simulator saved may lack some fields. */
  private savedDataOf({ uuid }: Character): PlayerData {
    return { ...newPlayerData(), ...this.saves.read(`playerdata/${uuid}`, {}) };
  }

  admit(player: Character): void {
    player.data = this.savedDataOf(player);
    player.isPressingUse = false;
    this.online.push(player);
  }

  dismiss(player: Character): void {
    this.savePlayers([player]);
    this.online = this.online.filter((other) => other !== player);
  }

  savePlayers(players = this.online): void {
    for (const { uuid, data } of players) this.saves.write(`playerdata/${uuid}`, data);
  }

  saveLevel(): void {
    const { modRules } = this.level;
    for (const [name, initial] of this.mods.flatMap(({ rules }) => [...rules]))
      modRules.set(name, modRules.get(name) ?? initial);
    const { teams, displaySlots } = this.level;
    const folder = this.release.since("26.1") ? "data/minecraft" : "data";
    this.saves.write("level", this.level);
    this.saves.writeFile(`${folder}/scoreboard.dat`, scoreboardFile(teams.values(), displaySlots));
  }

  save(): void {
    this.savePlayers();
    this.saveLevel();
  }

  /** Forgets everything that was not saved. */
  load(): void {
    for (const player of this.online) player.data = this.savedDataOf(player);
    this.online = [];
    this.level = { ...newLevel(), ...this.saves.read("level", {}) };
  }
}
