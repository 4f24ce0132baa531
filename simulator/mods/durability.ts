import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Mod } from "./mod";

const WEAPONS = "weapons swords spears tridents maces bows crossbows";
const TOOLS = "tools pickaxes axes shovels hoes shears fishing_rods brushes flint_and_steel";
const ARMOUR = "armor helmets chestplates leggings boots";
const GROUPS = `global ${WEAPONS} ${TOOLS} ${ARMOUR} elytra shields`.split(" ");

/**
 * For each trait: the start of its rules' names, the end of its maps' names in the file, and its
 * default value.
 */
const TRAITS = [
  ["percent", "Percentages", 0],
  ["infinity", "Infinities", false],
  ["single_use", "SingleUses", false],
] as const;

type Setting = number | boolean;
type Config = Record<string, unknown> & { forcedItems: string[] };

const camel = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

function defaults(): Config {
  const config: Record<string, unknown> = { configVersion: 2 };
  for (const [trait, , nothing] of TRAITS)
    for (const group of GROUPS) config[camel(`${trait}_${group}`)] = nothing;
  Object.assign(config, {
    percentGlobal: 200,
    showTooltip: true,
    tooltipFormat: "ADAPTIVE",
    forcedItems: [],
  });
  for (const age of ["forced", "dynamic"]) for (const [, map] of TRAITS) config[age + map] = {};
  return config as Config;
}

/**
 * Simulates the config file and the game rules of the Durability Multiplier mod. The mod reads its
 * file once, at start-up. After that it overwrites the file from memory, which drops any keys that
 * it does not know.
 */
export class DurabilityMod implements Mod {
  readonly rules = new Map<string, Setting>();
  private config = defaults();
  private file = "";

  /** `items` are the ids of the game's items that have durability. */
  constructor(private readonly items: string[] = []) {}

  start(serverDir: string): void {
    this.file = path.join(serverDir, "config", "durability-multiplier.json");
    const isRead = this.load();
    const { config } = this;
    this.rules.clear();
    for (const [trait] of TRAITS)
      for (const group of GROUPS)
        this.declare(`ig:dm_${trait}_${group}`, config[camel(`${trait}_${group}`)] as Setting);
    this.declare("ig:dm_show_tooltip", config.showTooltip as boolean);
    const named = ["forced", "dynamic"].flatMap((age) =>
      TRAITS.flatMap(([, map]) => Object.keys(this.map(age + map))),
    );
    const isDirty = this.register([...config.forcedItems, ...named, ...this.items]);
    if (isRead || isDirty) this.save();
  }

  /** Simulates another mod registering items while the game runs. */
  discover(...ids: string[]): void {
    this.items.push(...ids);
    if (this.register(ids)) this.save();
  }

  private map(name: string) {
    return this.config[name] as Record<string, Setting>;
  }

  /** Returns false if the file is unusable. The defaults then apply. */
  private load(): boolean {
    this.config = defaults();
    if (!existsSync(this.file)) return true;
    const bytes = readFileSync(this.file);
    let stored: Record<string, unknown>;
    try {
      if (bytes.length > 2 ** 20) return false;
      stored = JSON.parse(bytes.toString()) as typeof stored;
    } catch {
      return false;
    }
    for (const key of Object.keys(this.config)) this.config[key] = stored[key] ?? this.config[key];
    if (Number(this.config.configVersion) >= 2) return true;
    this.config.configVersion = 2;
    for (const group of `global ${WEAPONS} tools armor elytra shields`.split(" ")) {
      const times = Number(stored[camel(`multiplier_${group}`)]);
      if (times > 0) this.config[camel(`percent_${group}`)] = times * 100;
    }
    return true;
  }

  private declare(rule: string, value: Setting): void {
    if (!this.rules.has(rule))
      this.rules.set(rule, typeof value === "number" ? Math.max(value, -1) : value);
  }

  /**
   * Declares the rules of modded items. Returns true if an item is new, so the file needs saving.
   */
  private register(ids: string[]): boolean {
    const listed = new Set(this.config.forcedItems);
    const count = listed.size;
    for (const id of ids) {
      const [, namespace, name] = /^([a-z\d_.-]+):([a-z\d_./-]+)$/.exec(id) ?? [];
      if (!namespace || namespace === "minecraft" || namespace === "c") continue;
      listed.add(id);
      for (const [trait, map, nothing] of TRAITS) {
        const value = this.map(`forced${map}`)[id] ?? this.map(`dynamic${map}`)[id];
        if (value !== undefined || trait === "percent") this.map(`forced${map}`)[id] = value ?? 0;
        this.declare(`ig:${trait}_${namespace}_${name}`, value ?? nothing);
      }
    }
    this.config.forcedItems = [...listed];
    return listed.size > count;
  }

  private save(): void {
    mkdirSync(path.dirname(this.file), { recursive: true });
    writeFileSync(`${this.file}.tmp`, JSON.stringify(this.config, null, 2));
    renameSync(`${this.file}.tmp`, this.file);
  }
}
