import { z } from "zod";
import { valueEntries } from "@/lib/modules/durability/protocol";
import { openModuleState, type Bridge } from "@/module-kit/bridge";

const schema = z.object({
  format: z.literal(1),
  /** The settings as we left them in the file. Null until the site's file has been applied. */
  written: valueEntries.nullable(),
  /** The digest of the site's file when it was last applied. */
  source: z.string(),
  /** The digest of the settings being written, in case we are stopped halfway. */
  writing: z.string().nullable(),
  /** The digests of the settings that we replaced, which a running mod may still hold. */
  replaced: z.array(z.string()),
  /** The digest of the hand edit last seen. */
  edited: z.string().nullable(),
  /**
   * True if the file was found missing. The mod then writes its defaults, which is no hand edit.
   */
  wasMissing: z.boolean(),
  /**
   * `ids` are the item ids in the file at the last read. `added` are the ones that we put there.
   */
  ids: z.array(z.string()),
  added: z.array(z.string()),
  /** Every setting whose game rule the site controls, even if it is back at its default. */
  managed: z.array(z.string()),
  round: z.int().nullable(),
});

export const openState = (bridge: Bridge) =>
  openModuleState<z.output<typeof schema>>(bridge, "durability", schema, {
    ...{ format: 1, written: null, source: "", writing: null, replaced: [], edited: null },
    ...{ wasMissing: false, ids: [], added: [], managed: [], round: null },
  });

export type Store = { state: z.output<typeof schema>; save: () => Promise<void> };
