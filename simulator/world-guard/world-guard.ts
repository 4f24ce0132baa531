import { setTimeout as sleep } from "node:timers/promises";
import type { BlockAct, Guard } from "../entities/guard";
import type { Place } from "../world/blocks";
import type { Character } from "../world/character";
import { worldSuffixOf } from "../world/dimension-folders";
import { namespaced } from "../world/registries";
import type { World } from "../world/world";
import type { Host } from "./commands";
import { regionCommand } from "./commands";
import { RegionManager } from "./region-manager";
import type { Region } from "./regions";
import { Selection } from "./selection";
import { Verdict } from "./verdicts";

/** WorldGuard saves what has changed every 30 seconds. */
const TICKS_BETWEEN_SAVES = 600;
const THREAD_DELAY_MS = 5;

/** What a refusal says that the player cannot do, then the flags that bear on the act. */
const ACTS = {
  place: ["place that block", "block-place"],
  break: ["break that block", "block-break"],
  open: ["open that", "chest-access"],
  trample: ["", "block-trampling", "block-break", "block-place"],
} satisfies Record<BlockAct, string[]>;

/** Anyone may hit these, anywhere. */
const UNGUARDED = /:(zombie|skeleton|creeper|spider|enderman|witch|phantom|slime|bat)$/;

/** WorldGuard 7, with the part of WorldEdit that selects an area. Operators pass, except in PVP. */
export class WorldGuard implements Guard, Host {
  /** By dimension. */
  readonly managers = new Map<string, RegionManager>();
  selection = this.newSelection();
  /** What the other thread had to say, which RCON never carries. */
  readonly lateReplies: string[] = [];
  /** While it is true, the other thread does nothing, as when it waits for a slow disk. */
  isStalled = false;
  private jobs: (() => string)[] = [];

  constructor(
    private readonly world: World,
    private readonly serverDir: string,
    readonly uuidOf: Host["uuidOf"],
  ) {
    if (!world.release.paper) throw new Error("WorldGuard runs on Paper only.");
    const { plugins } = world;
    for (const name of ["rg", "region"]) plugins.set(name, (line) => regionCommand(this, line));
    for (const slashes of ["/", "//"]) {
      plugins.set(`${slashes}world`, (name) => this.selection.chooseWorld(name));
      plugins.set(`${slashes}pos1`, (written) => this.selection.chooseCorner(0, written));
      plugins.set(`${slashes}pos2`, (written) => this.selection.chooseCorner(1, written));
    }
  }

  private newSelection(): Selection {
    return new Selection((wanted) =>
      [...this.managers.values()].some(({ name }) => name === wanted),
    );
  }

  start(): void {
    const { dimensions, saves, log } = this.world;
    const warn = (message: string) => log.write(`[WorldGuard] ${message}`, "Server thread", "WARN");
    this.selection = this.newSelection();
    for (const id of dimensions.ids) {
      const name = saves.levelName + worldSuffixOf(id);
      this.managers.set(id, new RegionManager(name, this.serverDir, warn));
    }
  }

  /** Loses what was not saved. */
  crash(): void {
    this.jobs = [];
    this.managers.clear();
  }

  later(work: () => string): void {
    this.jobs.push(work);
    void this.settled();
  }

  /** Waits for the other thread. Its jobs have no set order, so the simulator does the last first. */
  async settled(): Promise<void> {
    await sleep(THREAD_DELAY_MS);
    if (this.isStalled) return;
    for (const work of this.jobs.splice(0).reverse()) this.lateReplies.push(work());
  }

  saveChanges(): void {
    for (const manager of this.managers.values()) if (manager.isChanged) manager.save();
  }

  tick(): void {
    if (this.world.level.time % TICKS_BETWEEN_SAVES === 0) this.saveChanges();
  }

  /** The regions that the plugin holds in memory, by id. */
  regionsIn(dimension: string): Record<string, Region> {
    const { regions = [] } = this.managers.get(namespaced(dimension)) ?? {};
    return structuredClone(Object.fromEntries(regions));
  }

  /** Undefined if the world's regions failed to load. The plugin then refuses everything there. */
  private verdictAt({ dimension, position }: Place, player: Character): Verdict | undefined {
    const regions = this.managers.get(dimension)?.regions;
    return regions && new Verdict(regions, position, player);
  }

  private answer(player: Character, isAllowed: boolean | undefined, what: string): boolean {
    if (!isAllowed && what) player.tell({ text: `Hey! Sorry, but you can't ${what} here.` });
    return isAllowed ?? false;
  }

  allows(act: BlockAct, player: Character, place: Place): boolean {
    const [what = "", ...flags] = ACTS[act];
    return player.op || this.answer(player, this.verdictAt(place, player)?.allows(...flags), what);
  }

  allowsBlow(attacker: Character, victim: Character): boolean {
    const there = this.verdictAt(victim.data, attacker);
    if (victim.isPlayer) {
      const isDeniedHere = this.verdictAt(attacker.data, attacker)?.state("pvp") === "deny";
      return this.answer(attacker, there?.allows("pvp") && !isDeniedHere, "PvP");
    }
    if (attacker.op || UNGUARDED.test(victim.type)) return true;
    return this.answer(attacker, there?.allows("damage-animals"), "harm that");
  }
}
