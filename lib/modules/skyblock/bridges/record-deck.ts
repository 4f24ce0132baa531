import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { announceInGame, notify, translatorFor, type Turn } from "@/module-kit/site";
import { islandName } from "../island-name";
import type { NamedIsland } from "../islands/queries";
import type { DeckVerdict, SkyReport } from "../protocol";
import { markChanged } from "../store/changes";
import type { Sky } from "../store/sky";
import { bridges, type Bridge } from "../tables";
import { currentWar } from "../war/current";
import { historyOfPair } from "./neighbours";
import { tellBothSides } from "./notices";
import { keepPicture } from "./picture";
import { findBridge, type JoinedBridge } from "./queries";

type DeckReport = Extract<SkyReport, { type: "deck" }>;
type Standing = Pick<Bridge, "status" | "verdict">;

/** Only an attempt validates a site. Any check can find a validated deck broken. */
function standingAfter(before: Standing, verdict: DeckVerdict, isAnswer: boolean): Standing {
  const isValidated = before.status === "validated";
  if (verdict.result === "unreadable")
    return isAnswer && !isValidated ? { ...before, verdict } : before;
  if (isAnswer || isValidated)
    return { status: verdict.result === "valid" ? "validated" : "site", verdict };
  // Once a fault has been marked, the mark follows the builders' work, and goes with the last one.
  return { ...before, verdict: before.verdict && verdict.result !== "valid" ? verdict : null };
}

/** Two islands are announced once, however often their bridge is broken or begun again. */
async function announceIfFirst(turn: Turn, { id, from, to }: JoinedBridge, length: number) {
  const history = await historyOfPair(turn.tx, from.id, to.id);
  if (history.some(({ validatedAt }) => validatedAt)) return;
  await announceInGame(
    turn,
    (locale) => {
      const t = translatorFor(locale);
      // As in the news, a private player's feats do not go out under their name.
      const name = (one: NamedIsland) =>
        one.owner.private && !one.name
          ? t("skyblock.bridges.numbered", { number: String(one.id) })
          : islandName(t, one);
      const end = (one: NamedIsland) => `${name(one)} (${t(`skyblock.factions.${one.faction}`)})`;
      return t("skyblock.bridges.announcement", { from: end(from), to: end(to), length });
    },
    `/skyblock/bridges/${id}`,
  );
}

/** Returns false if the report changed nothing. Call `lockSky` first. */
export async function recordDeck(turn: Turn, sky: Sky, report: DeckReport): Promise<boolean> {
  const { tx, now } = turn;
  const bridge = await findBridge(tx, report.bridge);
  if (!bridge || bridge.status === "closed") return false;
  // After a restore of the site, the server may answer an attempt that the site has forgotten.
  const attempt = Math.min(report.attempt ?? 0, bridge.attempt);
  const isAnswer = attempt > bridge.attemptAnswered;
  if (report.attempt !== undefined && !isAnswer) return false;

  const before = { status: bridge.status, verdict: bridge.verdict };
  const after = standingAfter(before, report.verdict, isAnswer);
  const isNews = isAnswer || !isDeepStrictEqual(before, after);
  const isRedrawn = report.surface ? await keepPicture(tx, sky, bridge, report.surface) : false;
  if (!isNews && !isRedrawn) return false;

  const changes: Partial<Bridge> = { ...after, verdictAt: now };
  if (isAnswer) changes.attemptAnswered = attempt;
  if (before.status === "site" && after.verdict?.result === "valid") {
    await announceIfFirst(turn, bridge, after.verdict.length);
    await tellBothSides(turn, bridge, "sky_deck_validated");
    changes.validatedAt = bridge.validatedAt ?? now;
    changes.hasSeenWar = currentWar(sky, now)?.breaksBridges ?? false;
  } else if (before.status !== after.status) await tellBothSides(turn, bridge, "sky_deck_broken");
  else if (isAnswer && after.status === "site" && bridge.attemptedBy)
    await notify(turn, [
      { player: bridge.attemptedBy, kind: "sky_deck_failed", amount: bridge.id },
    ]);

  if (isNews) await tx.update(bridges).set(changes).where(eq(bridges.id, bridge.id));
  await markChanged(tx, { bridges: [bridge.id], islands: [bridge.fromId, bridge.toId] });
  return true;
}
