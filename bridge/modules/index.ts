import { keepDoing, type Bridge } from "../context";
import * as installed from "./installed";
import type { BridgeModule } from "./module";

export const MODULES: readonly BridgeModule[] = Object.values(installed);

/** Runs every module. One that fails is started again, without holding up the others. */
export async function runModules(bridge: Bridge): Promise<void> {
  bridge.status.modules = MODULES.flatMap(({ name, abilities = [] }) => [name, ...abilities]);
  for (const { name, controls } of MODULES) if (controls) bridge.controls.set(name, controls);
  for (const [dimension, kind] of MODULES.flatMap((one) => Object.entries(one.environments ?? {})))
    bridge.environments.set(dimension, kind);
  await Promise.all(
    MODULES.map((one) => keepDoing(bridge, `running ${one.name}`, () => one.run(bridge))),
  );
}
