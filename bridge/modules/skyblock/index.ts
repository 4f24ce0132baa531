import { SEASONS_ABILITY } from "@/lib/modules/skyblock/protocol";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import type { BridgeModule } from "@/module-kit/bridge";
import { skyChecks } from "./checks";
import { controls } from "./controls";
import { keepDecks } from "./decks";
import { keepDisplaying } from "./display";
import { keepFollowing } from "./follow-site";
import { keepMirroring, keepWorldGuard } from "./guard";
import { keepRaidClock } from "./guard/raid";
import { keepMetering } from "./meter";
import { keepReady } from "./readiness";
import { keepScanning } from "./scan/loop";
import { openSession, type Sky } from "./session";
import { keepReturning } from "./travel/keep-returning";
import { keepTravelling } from "./travel/keep-travelling";
import { keepAnchoring } from "./works/anchors";
import { keepBuilding, keepConfirming } from "./works/keep-building";
import { keepClearing } from "./works/keep-clearing";
import { openYard, type Yard } from "./yard";

/** Each runs until the bridge stops. */
const LOOPS: ((sky: Sky) => Promise<void>)[] = [
  keepFollowing,
  keepMirroring,
  keepWorldGuard,
  keepScanning,
  keepDecks,
  keepDisplaying,
  keepRaidClock,
  keepMetering,
];

/** These change the world, and share a journal. */
const WORKS: ((yard: Yard) => Promise<void>)[] = [
  keepReady,
  keepBuilding,
  keepConfirming,
  keepAnchoring,
  keepClearing,
  keepTravelling,
  keepReturning,
];

export const skyblock: BridgeModule = {
  name: "skyblock",
  abilities: [SEASONS_ABILITY],
  checks: skyChecks,
  controls,
  environments: {
    [DIMENSIONS.sky]: "NORMAL",
    [DIMENSIONS.nether]: "NETHER",
    [DIMENSIONS.end]: "THE_END",
  },
  async run(bridge) {
    const yard = await openYard(openSession(bridge));
    await Promise.all([...LOOPS.map((loop) => loop(yard.sky)), ...WORKS.map((loop) => loop(yard))]);
  },
};
