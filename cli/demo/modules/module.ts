import type { Actor } from "@/lib/platform/base/actor";
import type { Site } from "@/lib/platform/site/site";
import type { Simulator, SimulatorOptions } from "@/simulator";
import type { Mod } from "@/simulator/mods/mod";
import type { Until } from "../timeline";

/** What a module adds to the demo. */
export interface DemoModule {
  /**
   * Adds sample data. It runs at every start of the demo, so it must notice what is there already.
   * Await `until` before each step that is dated in the past, so that histories stay in order.
   */
  seed?: (site: Site, until: Until) => Promise<void>;
  /** Makes the mods that the simulated server runs for this module. */
  mods?: () => Mod[];
  /** What the simulated server needs for this module, such as more dimensions. */
  gameOptions?: Partial<SimulatorOptions>;
  /** The name of its part of the bridge, if that does nothing until `bridge check` has passed. */
  needsCheck?: string;
  /** Starts the simulated players playing, and returns the function that stops them. */
  play?: (site: Site, game: Simulator, server: Actor & { kind: "server" }) => () => Promise<void>;
}
