import { z } from "zod";
import { openModuleState, type Bridge } from "@/module-kit/bridge";

const FORMAT = 1;

const waiting = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  /** By UUID, and then by the statistic's name in the pack. */
  players: z.record(z.string(), z.record(z.string(), z.int())),
});

const schema = z.object({
  format: z.literal(FORMAT),
  /** Whether the game may have objectives to read, and to remove if SkyBlock stops running here. */
  isMetering: z.boolean(),
  /** Who was online at the last reading. Each may since have left with work that nobody has read. */
  names: z.array(z.string()),
  /** The number of the last note that was counted, for each of the latest visits to the sky. */
  visits: z.record(z.string(), z.int()),
  readings: z.array(waiting),
});

export type Waiting = z.output<typeof waiting>;
export type MeterState = z.output<typeof schema>;
export type MeterJournal = Awaited<ReturnType<typeof openMeterJournal>>;

export const openMeterJournal = (bridge: Bridge) =>
  openModuleState(bridge, "skyblock-work", schema, {
    ...{ format: FORMAT, isMetering: false },
    ...{ names: [], visits: {}, readings: [] },
  });
