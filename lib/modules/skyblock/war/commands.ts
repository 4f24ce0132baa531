import { eq } from "drizzle-orm";
import { addMs, MINUTE_MS, Refusal } from "@/module-kit/shared";
import { audit, requireRight, staffCommandOf } from "@/module-kit/site";
import en from "../messages/en.json";
import { lockSky } from "../store/sky";
import { bridges } from "../tables";
import { currentWar } from "./current";
import { closing, opening } from "./inputs";
import type { WAR_REFUSALS } from "./names";
import { announcePeaceIfDue, recordWar } from "./record";

/** A war can cost players their bridges. */
export const WAR_RIGHT = "take";

const refuse = (code: keyof typeof WAR_REFUSALS) => new Refusal(code, en.failure[code]);

export const openWar = staffCommandOf("skyblock", {
  name: "skyblock-war-open",
  input: opening,
  async run(turn, input) {
    const { tx, now } = turn;
    await requireRight(turn, WAR_RIGHT, []);
    const sky = await lockSky(turn);
    if (currentWar(sky, now)) throw refuse("sky_war_open");
    const { war_minutes, war_breaks_bridges } = sky.settings;
    const { minutes = war_minutes, breaksBridges = war_breaks_bridges, reason } = input;
    const id = (sky.war?.id ?? 0) + 1;
    const detail = { war: String(id), minutes: String(minutes), breaks: String(breaksBridges) };
    await audit(turn, { action: "sky_war_open", reason, detail });

    await announcePeaceIfDue(turn, sky);
    if (breaksBridges)
      await tx.update(bridges).set({ hasSeenWar: true }).where(eq(bridges.status, "validated"));
    const endsAt = minutes === null ? null : addMs(now, minutes * MINUTE_MS).toISOString();
    const openedAt = now.toISOString();
    await recordWar(turn, { id, openedAt, endsAt, breaksBridges, isClosed: false });
    return { war: id };
  },
});

export const closeWar = staffCommandOf("skyblock", {
  name: "skyblock-war-close",
  input: closing,
  async run(turn, { war: id, reason }) {
    await requireRight(turn, WAR_RIGHT, []);
    const sky = await lockSky(turn);
    if (!sky.war || currentWar(sky, turn.now)?.id !== id) throw refuse("sky_war_over");
    await audit(turn, { action: "sky_war_close", reason, detail: { war: String(id) } });
    await recordWar(turn, { ...sky.war, isClosed: true });
    return { war: id };
  },
});
