import type { Quirks } from "./items/quirks";
import type { Mod } from "./mods/mod";
import type { Flavour } from "./release";
import type { Compression } from "./terrain/compression";
import type { PluginCommand } from "./world/world";

export type SimulatorOptions = {
  dir: string;
  version?: string;
  flavour?: Flavour;
  essentials?: boolean;
  worldGuard?: boolean;
  port?: number;
  password?: string;
  onlineMode?: boolean;
  broadcastRconToOps?: boolean;
  plugins?: Record<string, PluginCommand>;
  mods?: Mod[];
  levelName?: string;
  /** Spigot's `advancements.disabled` setting. */
  disabledAdvancements?: string[];
  /** It counts from 1.21.2. By default it is 60, except on Paper, which does not pause. */
  pauseWhenEmptySeconds?: number;
  quirks?: Quirks;
  /** Void dimensions that the world has from the start, each with its type, such as `overworld`. */
  dimensions?: Record<string, string>;
  /** `region-file-compression`. */
  regionCompression?: Compression;
  /** The clock that stamps chunks in region files, in milliseconds. */
  now?: () => number;
  /** How many ticks a forced chunk needs before `execute if loaded` passes. By default, 2. */
  loadingTicks?: number;
};
