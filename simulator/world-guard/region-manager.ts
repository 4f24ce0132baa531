import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Regions } from "./regions";
import { printRegions, readRegions } from "./regions-file";

/** The regions of one world, in memory and in its folder. */
export class RegionManager {
  /** Undefined if the file could not be read when the server started. */
  regions?: Regions;
  isChanged = false;
  private readonly file: string;

  constructor(
    readonly name: string,
    serverDir: string,
    private readonly warn: (message: string) => void,
  ) {
    const folder = path.join(serverDir, "plugins/WorldGuard/worlds", name);
    this.file = path.join(folder, "regions.yml");
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, "config.yml"), "", { flag: "a" });
    this.load();
  }

  /** Replaces all that is in memory, saved or not. A file that cannot be read changes nothing. */
  load(): boolean {
    try {
      const text = existsSync(this.file) ? readFileSync(this.file, "utf8") : "";
      this.regions = readRegions(text, this.warn);
      this.isChanged = false;
      return true;
    } catch (error) {
      this.warn(`Failed to load the region data for '${this.name}': ${String(error)}`);
      return false;
    }
  }

  /** Replaces the file, even if someone else has edited it since it was loaded. */
  save(): void {
    if (!this.regions || !existsSync(path.dirname(this.file))) return;
    writeFileSync(`${this.file}.tmp`, printRegions(this.regions));
    renameSync(`${this.file}.tmp`, this.file);
    this.isChanged = false;
  }
}
