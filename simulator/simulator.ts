import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { compile, dispatch } from "./commands/dispatch";
import { MAX_PLAYERS } from "./commands/players";
import { startDimensions } from "./data-packs/dimensions";
import { loadPacks } from "./data-packs/load";
import { SimulatedEntity } from "./entities/simulated-entity";
import { isEntityType } from "./entities/types";
import { census } from "./items/census";
import type { Quirks } from "./items/quirks";
import type { StackView, WrittenStack } from "./items/stack-view";
import { exactView, parseStack } from "./items/stack-view";
import type { SimulatorOptions } from "./options";
import { SimulatedPlayer } from "./player";
import { Release } from "./release";
import { Faults } from "./server/faults";
import { ServerLog } from "./server/log";
import { writeProperties } from "./server/properties";
import type { Answer, RconListener } from "./server/rcon";
import { HANG_UP, HOST, listenForRcon } from "./server/rcon";
import type { JoinOptions } from "./server/sessions";
import { leave, Sessions } from "./server/sessions";
import { DimensionBlocks } from "./terrain/dimension-blocks";
import type { SaveFailure } from "./world/autosave";
import type { Position } from "./world/character";
import { SPAWN } from "./world/character";
import { adoptEarlierBlocks } from "./world/earlier-blocks";
import type { Economy } from "./world/economy";
import type { ItemView } from "./world/inventory";
import { viewStack } from "./world/inventory";
import { isMob, namespaced } from "./world/registries";
import { Saves } from "./world/saves";
import { viewOf } from "./world/scoreboard";
import { tick } from "./world/ticks";
import type { PluginCommand, SavedPart } from "./world/world";
import { World } from "./world/world";
import { WorldGuard } from "./world-guard/world-guard";

/** What a crash keeps: the players, all but the players, or the parts named. */
type Kept = "inventories" | "scoreboard" | SavedPart[];
const KEPT = { inventories: ["players"], scoreboard: ["scoreboard", "storage", "chunks"] } as const;

/** A Minecraft server as seen from outside: its folder, its RCON port and its players. */
export class Simulator {
  readonly dir: string;
  readonly rcon: { host: string; port: number; password: string };
  readonly faults = new Faults();
  /** Every command that arrived by RCON. */
  readonly received: string[] = [];
  readonly plugins: Map<string, PluginCommand>;
  readonly pluginCalls: string[];
  readonly worldGuard?: WorldGuard;
  private readonly options: Required<Pick<SimulatorOptions, "onlineMode" | "broadcastRconToOps">>;
  private readonly world: World;
  private readonly sessions: Sessions;
  private listener?: RconListener;
  /** A new object at each start, so that a command delayed across a crash can tell, and not run. */
  private running?: object;

  constructor({ dir, version = "1.21.4", flavour = "vanilla", ...options }: SimulatorOptions) {
    const { essentials = false, onlineMode = true, broadcastRconToOps = true } = options;
    const { port = 0, password = randomBytes(12).toString("hex") } = options;
    const release = new Release(version, flavour, essentials);
    this.dir = dir;
    this.rcon = { host: HOST, port, password };
    this.options = { onlineMode, broadcastRconToOps };
    this.world = new World(release, new ServerLog(dir, release), new Saves(dir, options.levelName));
    this.world.disabledAdvancements.push(...(options.disabledAdvancements ?? []));
    this.world.mods.push(...(options.mods ?? []));
    this.world.autosave.pauseSeconds = options.pauseWhenEmptySeconds ?? (release.paper ? -1 : 60);
    Object.assign(this.world.quirks, options.quirks);
    const { dimensions, loading } = this.world;
    for (const [id, type] of Object.entries(options.dimensions ?? {}))
      dimensions.builtIn.set(id, { type: namespaced(type), layers: [] });
    dimensions.files.compression = options.regionCompression ?? dimensions.files.compression;
    dimensions.files.now = options.now ?? dimensions.files.now;
    loading.ticksToLoad = options.loadingTicks ?? loading.ticksToLoad;
    this.sessions = new Sessions(this.world, onlineMode);
    const uuidOf = (name: string) => this.sessions.named(name)?.uuid;
    if (options.worldGuard)
      this.worldGuard = this.world.guard = new WorldGuard(this.world, dir, uuidOf);
    ({ plugins: this.plugins, pluginCalls: this.pluginCalls } = this.world);
    for (const entry of Object.entries(options.plugins ?? {})) this.plugins.set(...entry);
  }

  get ground(): ItemView[] {
    return this.world.ground.map((stack) => viewStack(stack, -1, this.world.release));
  }

  get dataVersion(): number {
    return this.world.release.dataVersion;
  }

  /** A test may change these while the server runs. */
  get quirks(): Quirks {
    return this.world.quirks;
  }

  /** The ids of the dimensions that the server started with. */
  get dimensions(): string[] {
    return this.world.dimensions.ids;
  }

  /** A dimension's blocks, loaded or not. What is changed there is saved, or lost, with the rest. */
  blocksIn(dimension: string): DimensionBlocks {
    return new DimensionBlocks(this.world.dimensions.get(namespaced(dimension)).chunks);
  }

  /** The stack as this server would save it. */
  stackOf(written: WrittenStack): StackView {
    return exactView(parseStack(written, this.world.release), this.world.release);
  }

  /** Counts every item that players hold, that is in a container, or that has fallen. */
  census() {
    return census(this.world, [...this.sessions.known.values()]);
  }

  /** The accounts that `eco` and `balance` use when the `essentials` option is on. */
  get economy(): Economy {
    return this.world.economy;
  }

  score(holder: string, objective: string): number | undefined {
    return this.world.level.scoreboard.get(objective)?.scores.get(holder)?.value;
  }

  /** What clients show in a display slot, highest score first. */
  display(slot: "sidebar" | "list") {
    const { scoreboard, displaySlots } = this.world.level;
    const objective = scoreboard.get(displaySlots.get(slot) ?? "");
    return objective && viewOf(objective);
  }

  /** Advances the game, which never ticks by itself. */
  tick(ticks = 1): void {
    for (let done = 0; done < ticks; done++) tick(this.world);
  }

  /** Does something, and returns how many commands the data packs' functions ran meanwhile. */
  functionCommandsDuring(act: () => void): number {
    const before = this.world.functionCommands;
    act();
    return this.world.functionCommands - before;
  }

  /** Does something, and returns the most that one chain of commands cost. The game stops at 65,536. */
  longestChainDuring(act: () => void): number {
    this.world.quota.mostSpent = 0;
    act();
    return this.world.quota.mostSpent;
  }

  /** A fox picks up the last stack that fell. The function returned tells what it now carries. */
  addFox(): () => ItemView | undefined {
    const fallen = this.world.ground.pop();
    if (!fallen) throw new Error("There is nothing on the ground.");
    const fox = this.summon("fox", "overworld", SPAWN);
    this.world.entities.find(fox.uuid)?.data.inventory.set(0, fallen);
    return () => fox.items[0];
  }

  /** Adds an entity, even where no chunk is loaded. */
  summon(entity: string, dimension: string, position: Position): SimulatedEntity {
    const [{ world }, type] = [this, namespaced(entity)];
    if (!isEntityType(type, world.release)) throw new Error(`This version has no "${entity}".`);
    const place = { dimension: namespaced(dimension), position };
    return new SimulatedEntity(world, world.entities.add(type, place));
  }

  /** A dimension's entities other than players, loaded or not. */
  entities(dimension: string): SimulatedEntity[] {
    return this.world.entities.all
      .filter(({ data }) => data.dimension === namespaced(dimension))
      .map((entity) => new SimulatedEntity(this.world, entity));
  }

  hasMob(mob: string): boolean {
    return isMob(namespaced(mob), this.world.release);
  }

  /** The same UUID under another name is a rename. */
  join(name: string, options: JoinOptions = {}): SimulatedPlayer {
    if (!this.running) throw new Error("The simulated server is not running.");
    return new SimulatedPlayer(this.world, this.sessions.join(name, options));
  }

  player(name: string): SimulatedPlayer {
    const character = this.sessions.named(name);
    if (!character) throw new Error(`${name} has never joined.`);
    return new SimulatedPlayer(this.world, character);
  }

  /** Runs a command at the console, and returns its messages as RCON joins them. */
  async run(command: string, { name = "Server", informsOps = false } = {}): Promise<string> {
    const messages: Promise<string>[] = [];
    dispatch(command, {
      ...{ world: this.world, name, informsOps, dimension: "minecraft:overworld", position: SPAWN },
      output: (message) => messages.push(Promise.resolve(message)),
    });
    return (await Promise.all(messages)).join("");
  }

  private async answer(command: string): Promise<Answer> {
    const { running } = this;
    this.received.push(command);
    const fault = this.faults.take(command);
    const { delayMs, before, after, reply } = typeof fault === "object" ? fault : {};
    if (delayMs) await sleep(delayMs);
    if (fault === "drop-request" || this.running !== running) return HANG_UP;
    before?.();
    const informsOps = this.options.broadcastRconToOps;
    const text = await this.run(command, { name: "Rcon", informsOps });
    after?.();
    if (fault === "crash") await this.crash();
    if (fault === "crash" || fault === "drop-reply") return HANG_UP;
    return fault === "silence" ? undefined : (reply?.(text) ?? text);
  }

  async start({ rcon = true, password = this.rcon.password } = {}): Promise<void> {
    if (this.running) throw new Error("The simulated server is already running.");
    const { log, release, autosave } = this.world;
    mkdirSync(path.join(this.world.saves.folder, "datapacks"), { recursive: true });
    log.open();
    for (const mod of this.world.mods) mod.start(this.dir);
    this.world.load();
    this.world.saveLevelFile();
    if (!loadPacks(this.world, compile) || !startDimensions(this.world))
      throw new Error("Failed to load datapacks, can't proceed with server load.");
    adoptEarlierBlocks(this.world);
    this.world.loading.start();
    this.worldGuard?.start();
    this.running = {};
    this.rcon.password = password;
    if (rcon && password) {
      const answer = (command: string) => this.answer(command);
      this.listener = await listenForRcon({ port: this.rcon.port, password, log, answer });
      this.rcon.port = this.listener.port;
    }
    writeProperties(this.dir, {
      "broadcast-rcon-to-ops": this.options.broadcastRconToOps,
      "enable-rcon": rcon,
      "level-name": this.world.saves.levelName,
      "max-players": MAX_PLAYERS,
      "online-mode": this.options.onlineMode,
      ...(release.since("1.21.2") && { "pause-when-empty-seconds": autosave.pauseSeconds }),
      "rcon.password": password,
      "rcon.port": this.rcon.port || 25575,
      "region-file-compression": this.world.dimensions.files.compression,
      "server-ip": HOST,
    });
    log.write('Done (0.001s)! For help, type "help"');
  }

  save(): void {
    this.world.save();
  }

  /** Saves one player alone, as Paper does on each player's own timer. */
  savePlayer(name: string): void {
    this.world.savePlayers(this.world.online.filter((player) => player.name === name));
  }

  /** How many times `save-all` has run. */
  get saveCount(): number {
    return this.world.autosave.requested;
  }

  /** Makes the next `save-all` commands go wrong. */
  failSaves(times = 1, how: SaveFailure = "refused"): void {
    this.world.autosave.failures.push(...Array<SaveFailure>(times).fill(how));
  }

  /** Loses everything unsaved. `keep` saves some parts first, as if it had interrupted a save. */
  async crash({ keep = [] }: { keep?: Kept } = {}): Promise<void> {
    const { listener } = this;
    if (this.running) this.world.save(typeof keep === "string" ? KEPT[keep] : keep);
    this.running = this.listener = undefined;
    this.world.load();
    this.worldGuard?.crash();
    await listener?.close();
  }

  async stop(): Promise<void> {
    if (!this.running) return;
    this.world.log.write("Stopping server");
    for (const player of this.world.online) leave(this.world, player, "Server closed");
    this.worldGuard?.saveChanges();
    this.world.save(["chunks"]);
    for (const chunks of this.world.dimensions.allChunks) chunks.padFiles();
    await this.crash({ keep: "scoreboard" });
  }

  /** With a `version`, the stacks of players and containers are upgraded. Nothing else is converted. */
  async restart({ version = this.world.release.version } = {}): Promise<void> {
    await this.stop();
    this.world.release.version = version;
    await this.start();
  }

  /** Saves and copies the world. The function returned restarts the server on that copy. */
  backup(): () => Promise<void> {
    const { saves } = this.world;
    const copy = mkdtempSync(path.join(this.dir, "backup-"));
    this.save();
    for (const name of saves.worldFolders)
      cpSync(path.join(this.dir, name), path.join(copy, name), { recursive: true });
    return async () => {
      await this.stop();
      for (const name of saves.worldFolders) rmSync(path.join(this.dir, name), { recursive: true });
      cpSync(copy, this.dir, { recursive: true });
      await this.start();
    };
  }

  /** Stops without touching the folder, which may be gone already. */
  close(): Promise<void> {
    return this.crash();
  }
}
