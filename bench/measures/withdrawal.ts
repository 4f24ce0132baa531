import { setTimeout as sleep } from "node:timers/promises";
import { withCleanUp } from "@/cli/clean-up";
import { startCrowd, timeUntil } from "../crowd";
import { median, type Measure } from "../measure";

const WARM_UPS = 5;
const ROUNDS = 41;
const STACK = { asset: "pack:nature_pack", amount: 1 };

/**
 * Times a withdrawal, from the request until the item is in the player's inventory. The baseline is
 * a grant, which only writes to the ledger.
 */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const { site, players, betweenIdleCommands } = await startCrowd(cleanUp);
    const [grants, withdrawals]: [number[], number[]] = [[], []];
    for (const player of players.slice(0, WARM_UPS + ROUNDS)) {
      const call = (route: "grant" | "sendToGame") => () =>
        site(route, STACK, { player: player.uuid, idempotencyKey: crypto.randomUUID() });
      grants.push(await timeUntil(call("grant")));
      // Wait a random time, so that withdrawals fall at different points of the bridge's polling
      // cycle.
      await sleep(100 + Math.random() * 400);
      withdrawals.push(await timeUntil(call("sendToGame"), () => player.items.length === 1));
      await sleep(200);
    }
    const grant = median(grants.slice(WARM_UPS));
    const withdrawal = median(withdrawals.slice(WARM_UPS));
    const slowestWithdrawal = Math.max(...withdrawals.slice(WARM_UPS));
    return {
      ratios: { withdrawal: withdrawal / grant },
      figures: { grant, withdrawal, slowestWithdrawal, betweenIdleCommands },
    };
  });
