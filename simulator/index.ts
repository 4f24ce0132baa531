import type { SimulatorOptions } from "./options";
import { Simulator } from "./simulator";

export type { SimulatedEntity } from "./entities/simulated-entity";
export type { Quirks } from "./items/quirks";
export type { StackView } from "./items/stack-view";
export { DurabilityMod } from "./mods/durability";
export type { SimulatedPlayer } from "./player";
export type { Fault } from "./server/faults";
export type { TextRun } from "./syntax/text";
export type { Compression } from "./terrain/compression";
export type { Damage } from "./terrain/damage";
export type { DimensionBlocks } from "./terrain/dimension-blocks";
export { RegionWorld } from "./terrain/region-world";
export type { Position } from "./world/character";
export type { ItemView } from "./world/inventory";
export type { Simulator, SimulatorOptions };

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const simulator = new Simulator(options);
  await simulator.start();
  return simulator;
}
