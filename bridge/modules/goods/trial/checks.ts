import { createInstaller, Mismatch, Skip } from "@/module-kit/bridge";
import type { Check, CheckSetting, Game, ModuleChecks, Trial } from "@/module-kit/bridge";
import { NAMESPACE } from "../world/functions";
import { openWorkshop, removeBarrel, type Bench, type Workshop } from "../world/workshop";
import { forgetTrial, sendThroughBarrel } from "./barrel";
import { recordTrial } from "./record";
import { releaseVolunteers, sendThroughPlayer } from "./volunteer";

/**
 * A running bridge may be using its own barrel, and credits whatever its own ledger says was taken.
 * So the check has another chunk and another ledger.
 */
const BENCH: Bench = { x: 29_999_992, z: 7_340_056, ledger: `${NAMESPACE}_trial:ledger` };

const BREAKS = "depositing and claiming goods on this server";

/** The trial without which the bridge takes and gives no item. */
export function goodsChecks({ server, state, volunteer }: CheckSetting): ModuleChecks {
  const install = createInstaller();
  let opened: Workshop | undefined;
  let mayHaveBarrel = false;
  let hasFailedWithPlayer = false;

  /** Each check has a connection of its own. */
  function workshopOn(game: Game): Workshop {
    if (!opened) throw new Skip("The barrel was not built.");
    return { ...opened, game };
  }

  /** A failure is recorded at once, so that it stops a running bridge however this run ends. */
  async function requireNone(changes: string[], game: Game): Promise<void> {
    if (changes.length === 0) return;
    if (state) await recordTrial(state, workshopOn(game), false);
    throw new Mismatch(changes.join(" "));
  }

  const checks: Omit<Check, "breaks">[] = [
    {
      id: "goods_barrel",
      proves: "The module's data pack is installed, and has built a sealed barrel.",
      needs: ["data_pack_commands", "storage", "guard_runs_once", "guard_closes"],
      async run({ game }) {
        const files = server();
        if (!files)
          throw new Skip(
            "The module goods is unavailable without the server's files: give --server-dir or --sftp.",
          );
        mayHaveBarrel = true;
        opened = await openWorkshop(game, files, install, BENCH);
      },
    },
    {
      id: "goods_items",
      proves: "Difficult items went into the game, and came back unchanged from its saved files.",
      needs: ["goods_barrel"],
      tries: 1,
      run: async ({ game }) => requireNone(await sendThroughBarrel(workshopOn(game)), game),
    },
    {
      id: "goods_player",
      proves: "Items went into a player's inventory, and came back unchanged.",
      needs: ["goods_items", "player_consent"],
      tries: 1,
      async run({ game }) {
        try {
          await requireNone(await sendThroughPlayer(workshopOn(game), volunteer()), game);
        } catch (error) {
          hasFailedWithPlayer = !(error instanceof Skip);
          throw error;
        }
      },
    },
    {
      id: "goods_allowed",
      proves: "The bridge may now take and give items on this server.",
      needs: ["goods_items"],
      async run({ game }) {
        if (hasFailedWithPlayer) throw new Skip("It needs the check goods_player, which failed.");
        if (!state) throw new Skip("The pass cannot be recorded: give the bridge's --state-dir.");
        await recordTrial(state, workshopOn(game), true);
      },
    },
  ];

  async function cleanUp({ game }: Trial): Promise<void> {
    if (mayHaveBarrel) await removeBarrel(game, BENCH);
    if (!opened) return;
    await forgetTrial(workshopOn(game));
    await releaseVolunteers(game, BENCH.ledger, opened.dataVersion);
    await game.run(`data remove storage ${BENCH.ledger} save`);
  }

  return { checks: checks.map((check) => ({ ...check, breaks: BREAKS })), cleanUp };
}
