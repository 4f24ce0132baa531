import { existsSync } from "node:fs";
import { expect } from "vitest";
import { serverContacts } from "@/lib/link/servers/tables";
import { createLink, until } from "./bridge";

/** A link whose bridge is asked to install the data pack. */
export async function createPackLink({ bridge, ...options } = {}) {
  const link = await createLink({ ...options, bridge: { dataPack: true, ...bridge } });
  const zip = `${link.game.dir}/${options.game?.levelName ?? "world"}/datapacks/classeur.zip`;
  const sent = (pattern) => link.game.received.filter((command) => pattern.test(command));
  const status = async () =>
    (await link.world.db.select().from(serverContacts))[0]?.status.dataPack;
  return Object.assign(link, {
    zip,
    hasZip: () => existsSync(zip),
    /** The commands that made the game load its data packs again. */
    reloads: () => sent(/^(minecraft:)?(reload|datapack (en|dis)able)/),
    /** Waits until the site knows the data pack to be in this state. */
    shows: (code, detail = "") =>
      until(async () =>
        expect(await status()).toEqual({ code, detail: expect.stringContaining(detail) }),
      ),
    /** Returns once the bridge has looked at the data pack at least twice more. */
    async reviewed() {
      const before = sent(/if function/).length;
      await until(() => expect(sent(/if function/).length).toBeGreaterThan(before + 4));
    },
  });
}
