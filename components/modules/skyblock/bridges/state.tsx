import { isBeingJudged, type JoinedBridge } from "@/lib/modules/skyblock/bridges/queries";
import { pageContext } from "@/module-kit/pages";
import { ToneIcon, type Tone } from "@/module-kit/ui";
import { placeText } from "../parts/place-text";

const TONES = {
  validated: "good",
  site: "waiting",
  judging: "waiting",
  failed: "warning",
  broken: "bad",
  closed: "off",
} as const satisfies Record<string, Tone>;

export function stateOf(bridge: JoinedBridge): keyof typeof TONES {
  if (bridge.status !== "site") return bridge.status;
  if (isBeingJudged(bridge)) return "judging";
  if (!bridge.verdict || bridge.verdict.result === "unreadable") return "site";
  return bridge.validatedAt ? "broken" : "failed";
}

export async function BridgeState({ bridge }: { bridge: JoinedBridge }) {
  const { t } = await pageContext();
  const state = stateOf(bridge);
  return (
    <span className="inline-flex gap-1.5 text-sm font-bold">
      <ToneIcon tone={TONES[state]} /> {t(`skyblock.pages.bridges.states.${state}`)}
    </span>
  );
}

/** Why a site's last attempt failed, in a sentence. Null if nothing is known to be wrong. */
export async function faultSentence({ status, verdict }: JoinedBridge): Promise<string | null> {
  if (status !== "site" || !verdict || verdict.result === "valid") return null;
  const { t } = await pageContext();
  if (verdict.result === "unreadable") return t("skyblock.bridges.verdicts.unreadable");
  return t(`skyblock.bridges.verdicts.${verdict.result}`, { place: placeText(verdict.at) });
}
