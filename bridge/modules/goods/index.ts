import type { BridgeModule } from "@/module-kit/bridge";
import { keepDelivering } from "./claims";
import { controls } from "./controls";
import { keepReady } from "./readiness";
import { openSession } from "./session";
import { keepSettling } from "./settle";
import { goodsChecks } from "./trial/checks";

export const goods: BridgeModule = {
  name: "goods",
  controls,
  checks: goodsChecks,
  async run(bridge) {
    const session = await openSession(bridge);
    await Promise.all([keepReady(session), keepDelivering(session), keepSettling(session)]);
  },
};
