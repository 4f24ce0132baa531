import { keepDoing, type Bridge } from "../context";
import { bingoModule } from "./bingo";
import { durability } from "./durability";
import type { BridgeModule } from "./module";

const MODULES: readonly BridgeModule[] = [bingoModule, durability];

/** A module that fails is started again, and holds up nothing else. */
export async function runModules(bridge: Bridge): Promise<void> {
  bridge.status.modules = MODULES.map(({ name }) => name);
  await Promise.all(
    MODULES.map((one) => keepDoing(bridge, `running ${one.name}`, () => one.run(bridge))),
  );
}
