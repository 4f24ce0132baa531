import { eq } from "drizzle-orm";
import { markChanged } from "../store/changes";
import { islands, skyPlayers } from "../tables";
import { skyCommand } from "./command";
import { MAX_NAME_LENGTH } from "./inputs";
import { skyPlayerOf } from "./queries";
import { refuse } from "./refusals";
import { requireRole } from "./roles";

/** What cannot be stored, or would recolour or reverse the text around the name. */
const UNFIT = /[\p{Cc}\p{Cs}\p{Bidi_Control}§]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u;

function nameFrom(typed: string): string | null {
  const name = typed.replace(/\s+/g, " ").trim().normalize();
  if (name === "") return null;
  if (name.length > MAX_NAME_LENGTH || UNFIT.test(name) || !VISIBLE.test(name))
    throw refuse("sky_bad_name");
  return name;
}

/** Changes only the settings that it is given. */
export const changeSettings = skyCommand("settings", async ({ tx, player }, input) => {
  const { island } = await requireRole(tx, player, "CO_OWNER");
  const settings = {
    isOpen: input.isOpen ?? island.isOpen,
    isPvp: input.isPvp ?? island.isPvp,
    name: input.name === undefined ? island.name : nameFrom(input.name),
  };
  await tx.update(islands).set(settings).where(eq(islands.id, island.id));
  await markChanged(tx, { islands: [island.id] });
  return { island: island.id, ...settings };
});

export const setBorder = skyCommand(
  "border",
  async ({ tx, player }, input) => {
    const isShown = input.isShown ?? (await skyPlayerOf(tx, player)).hidesBorder;
    const set = { hidesBorder: !isShown };
    await tx
      .insert(skyPlayers)
      .values({ player, ...set })
      .onConflictDoUpdate({ target: skyPlayers.player, set });
    await markChanged(tx, { players: [player] });
    return { isShown };
  },
  { isOpenToFrozen: true },
);
