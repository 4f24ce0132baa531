import { z } from "zod";
import type { Environment } from "@/lib/contracts/minecraft/worlds";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { CheckedModule } from "../check/module-checks";
import type { Bridge } from "../context";
import type { Controls } from "../controls";
import { readJson } from "../files";
import { STATE_DIR } from "../journal";
import { createQueue } from "../pacing";

/** The game side of an optional module. While it is off, it calls neither the game nor the site. */
export interface BridgeModule {
  name: string;
  /** Names for what older bridges with this module cannot do. They are reported beside `name`. */
  abilities?: readonly string[];
  /** Its triggers, and its part in the core's triggers and in the menu. */
  controls?: Controls;
  /** The kind of world that each of its dimensions is. Without it, a kill there is in a `CUSTOM` one. */
  environments?: Readonly<Record<string, Environment>>;
  /** What it adds to `bridge check`. */
  checks?: CheckedModule["checks"];
  /** Returns once the bridge is stopping. */
  run(bridge: Bridge): Promise<void>;
}

export const isOn = ({ profile }: Bridge, name: string): boolean =>
  profile?.modules?.includes(name) ?? false;

/** Opens the state that a module keeps across restarts. Its file is created at the first change. */
export async function openModuleState<State extends { format: number }>(
  { files }: Bridge,
  name: string,
  schema: z.ZodType<State>,
  fresh: State,
) {
  const file = `${STATE_DIR}/modules/${name}.json`;
  const json = await readJson(files, file);
  if (z.object({ format: z.int().gt(fresh.format) }).safeParse(json).success)
    throw new OperatorError(`${file} is from a newer bridge: download the bridge again.`);
  const state = json === null ? fresh : schema.safeParse(json).data;
  if (!state) throw new OperatorError(`${file} is damaged. Move it elsewhere to start a new one.`);
  const enqueue = createQueue();
  let written = JSON.stringify(state);
  const save = () =>
    enqueue(async () => {
      const text = JSON.stringify(state);
      if (text !== written) await files.write(file, `${text}\n`);
      written = text;
    });
  return { state, save };
}
