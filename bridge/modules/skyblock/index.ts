import type { BridgeModule } from "@/module-kit/bridge";
import { keepDecks } from "./decks";
import { keepFollowing } from "./follow-site";
import { keepReady } from "./readiness";
import { keepScanning } from "./scan/loop";
import { openSession, type Sky } from "./session";

/** Each runs until the bridge stops. */
const LOOPS: ((sky: Sky) => Promise<void>)[] = [
  // The frame.
  keepFollowing,
  keepReady,
  // Levels.
  keepScanning,
  // Bridges between islands.
  keepDecks,
];

export const skyblock: BridgeModule = {
  name: "skyblock",
  async run(bridge) {
    const sky = openSession(bridge);
    await Promise.all(LOOPS.map((loop) => loop(sky)));
  },
};
