import type { SimulatorOptions } from "./simulator";
import { Simulator } from "./simulator";

export type { Quirks } from "./items/quirks";
export type { StackView } from "./items/stack-view";
export { DurabilityMod } from "./mods/durability";
export type { SimulatedPlayer } from "./player";
export type { Fault } from "./server/faults";
export type { TextRun } from "./syntax/text";
export type { ItemView } from "./world/inventory";
export type { Simulator, SimulatorOptions };

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const simulator = new Simulator(options);
  await simulator.start();
  return simulator;
}
