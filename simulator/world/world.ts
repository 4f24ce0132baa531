import { emptyLibrary } from "../data-packs/library";
import { Quota } from "../data-packs/quota";
import { Entities } from "../entities/entities";
import type { Guard } from "../entities/guard";
import { loadStack } from "../items/load";
import type { Quirks } from "../items/quirks";
import { upgradeStack } from "../items/upgrade";
import type { Mod } from "../mods/mod";
import type { Release } from "../release";
import type { ServerLog } from "../server/log";
import type { Compound } from "../syntax/nbt";
import type { TextRun } from "../syntax/text";
import { textOf } from "../syntax/text";
import { Autosave } from "./autosave";
import type { Place } from "./blocks";
import type { Character, PlayerData } from "./character";
import { newPlayerData } from "./character";
import { Dimensions } from "./dimensions";
import { Economy } from "./economy";
import type { RuleName } from "./game-rules";
import { GAME_RULES } from "./game-rules";
import type { Inventory, Stack } from "./inventory";
import { addStack, CURSOR, stackTag, takeFrom } from "./inventory";
import { levelFile, playerFile, scoreboardFile } from "./level-files";
import { Loading } from "./loading";
import { OVERWORLD } from "./registries";
import type { Saves } from "./saves";
import type { Scoreboard, Team } from "./scoreboard";
import { CommandStorage } from "./storage";
import type { Structure } from "./structures";

/** Another plugin's command. It gets what follows its name, and returns what it prints. */
export type PluginCommand = (args: string) => string | Promise<string>;

/** The state that belongs to the world. It reaches the disk only when the world is saved. */
const newLevel = () => ({
  scoreboard: new Map() as Scoreboard,
  displaySlots: new Map<string, string>(),
  teams: new Map<string, Team>(),
  rules: new Map<string, boolean | number>(),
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

/** The parts that the game saves one after the other. The scoreboard goes with the rest of `level`. */
export const SAVED_PARTS = ["players", "scoreboard", "storage", "chunks"] as const;
export type SavedPart = (typeof SAVED_PARTS)[number];

/** An earlier simulator kept command storage in `level`, and stamped nothing with a version. */
type EarlierLevel = { storage?: Map<string, Compound> };
type Stamp = { dataVersion?: number };

export class World {
  level = newLevel();
  readonly dimensions: Dimensions;
  readonly loading = new Loading(this);
  readonly storage: CommandStorage;
  readonly structures = new Map<string, Structure | undefined>();
  readonly autosave = new Autosave();
  readonly quirks: Quirks = {};
  online: Character[] = [];
  library = emptyLibrary();
  /** Whether the data packs' `load` functions are to run at the next tick. */
  isJustLoaded = false;
  /** How many commands of functions have run so far. */
  functionCommands = 0;
  /** Spigot's `advancements.disabled` setting: `*`, or namespaces. */
  readonly disabledAdvancements: string[] = [];
  /** Where a block may be about to fall. */
  readonly looseBlocks: Place[] = [];
  readonly entities = new Entities(this);
  readonly quota = new Quota(this);
  guard?: Guard;
  /** All that ever fell. No crash empties it, so a test cannot miss a stack that was dropped. */
  readonly ground: Stack[] = [];
  readonly plugins = new Map<string, PluginCommand>();
  readonly pluginCalls: string[] = [];
  readonly mods: Mod[] = [];
  readonly economy = new Economy();

  constructor(
    readonly release: Release,
    readonly log: ServerLog,
    readonly saves: Saves,
  ) {
    this.storage = new CommandStorage(saves, release);
    this.dimensions = new Dimensions(release, log, saves);
  }

  /** Only Paper keeps rules for each dimension. */
  ruleKey(name: string, dimension = OVERWORLD): string {
    return this.release.paper && dimension !== OVERWORLD ? `${name} ${dimension}` : name;
  }

  ruleValue(name: RuleName, dimension?: string): boolean | number {
    return this.level.rules.get(this.ruleKey(name, dimension)) ?? GAME_RULES[name].initial;
  }

  rule(name: RuleName, dimension?: string): boolean {
    return Boolean(this.ruleValue(name, dimension));
  }

  numberRule(name: RuleName, dimension?: string): number {
    return Number(this.ruleValue(name, dimension));
  }

  /** Undefined if no mod has such a rule. */
  modRule(name: string): number | boolean | undefined {
    const initial = this.mods.find(({ rules }) => rules.has(name))?.rules.get(name);
    return initial === undefined ? undefined : (this.level.modRules.get(name) ?? initial);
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

  /** Upgrades the stacks that an older version saved. Those of a newer one lose what is unknown. */
  upgrade(inventory: Inventory, dataVersion = this.release.dataVersion): void {
    const { release } = this;
    for (const [slot, old] of dataVersion === release.dataVersion ? [] : [...inventory]) {
      const stack = loadStack(upgradeStack(stackTag(old), dataVersion, release), release, () => {});
      if (stack) inventory.set(slot, stack);
      else inventory.delete(slot);
    }
  }

  /** A file that an earlier simulator saved may lack some fields. */
  savedDataOf({ uuid }: Character): PlayerData {
    const { dataVersion, ...saved } = this.saves.read<Stamp>(`playerdata/${uuid}`, {});
    const data = { ...newPlayerData(), ...saved };
    this.upgrade(data.inventory, dataVersion);
    return data;
  }

  admit(player: Character): void {
    player.data = this.savedDataOf(player);
    player.isPressingUse = false;
    // A player whose dimension is gone keeps their coordinates, in the overworld.
    const { dimension, position } = player.data;
    player.moveTo({ dimension: this.dimensions.find(dimension) ? dimension : OVERWORLD, position });
    this.online.push(player);
  }

  /** The stack on the cursor goes back to the inventory, or else falls. */
  closeScreen({ data: { inventory } }: Character): void {
    const carried = takeFrom(inventory, CURSOR);
    const left = carried ? addStack(inventory, carried) : 0;
    if (carried && left > 0) this.ground.push({ ...carried, count: left });
  }

  dismiss(player: Character): void {
    this.closeScreen(player);
    this.savePlayers([player]);
    this.online = this.online.filter((other) => other !== player);
  }

  /** The stack on a player's cursor is in no file. */
  savePlayers(players = this.online): void {
    const { saves, release } = this;
    const folder = release.since("26.1") ? "players/data" : "playerdata";
    for (const player of players.filter(({ cannotBeSaved }) => !cannotBeSaved)) {
      const inventory = new Map([...player.data.inventory].filter(([slot]) => slot !== CURSOR));
      const saved = { ...player.data, inventory, dataVersion: release.dataVersion };
      if (saves.write(`playerdata/${player.uuid}`, saved))
        saves.writeGzipped(`${folder}/${player.uuid}.dat`, playerFile(player, release));
      player.ticksUnsaved = 0;
    }
  }

  saveLevelFile(): void {
    this.saves.writeGzipped("level.dat", levelFile(this.saves.levelName, this.release));
  }

  private saveLevel(): void {
    const { modRules, teams, displaySlots } = this.level;
    for (const [name, initial] of this.mods.flatMap(({ rules }) => [...rules]))
      modRules.set(name, modRules.get(name) ?? initial);
    const folder = this.release.since("26.1") ? "data/minecraft" : "data";
    const scoreboard = scoreboardFile([...teams.values()], displaySlots, this.release);
    this.saves.write("level", this.level);
    this.saves.writeGzipped(`${folder}/scoreboard.dat`, scoreboard);
  }

  save(parts: readonly SavedPart[] = SAVED_PARTS): void {
    if (parts.includes("players")) this.savePlayers();
    if (parts.includes("scoreboard")) this.saveLevel();
    if (parts.includes("storage")) this.storage.save();
    if (!parts.includes("chunks")) return;
    this.loading.generateAroundPlayers();
    this.entities.save();
    for (const chunks of this.dimensions.allChunks) chunks.save();
  }

  /** Forgets everything that was not saved. */
  load(): void {
    for (const player of this.online) player.data = this.savedDataOf(player);
    this.online = [];
    this.saves.forgetWritten();
    this.storage.reset();
    this.autosave.reset();
    const { storage, ...level } = this.saves.read<EarlierLevel>("level", {});
    this.level = { ...newLevel(), ...level };
    for (const [id, value] of storage ?? []) this.storage.set(id, value);
    this.dimensions.reset();
    this.looseBlocks.length = 0;
    this.entities.load();
  }
}
