import { escapeMarkup } from "@/module-kit/shared";
import { naming, type Listener, type NoticeLine, type UntoldNotice } from "@/module-kit/site";
import { findBridge, otherEnd } from "../bridges/queries";
import { invitationsTo, membershipOf } from "../islands/queries";
import type { MANIFEST } from "../manifest";
import type { MILESTONE_NOTICES } from "../milestones/names";
import { onMap } from "./bridges";
import { levelLines } from "./level";
import { questDone } from "./quests";
import { goTo, skyOf, toMain } from "./screens";
import { islandWord, spanWord, verdictLine } from "./words";

type Kind = keyof typeof MANIFEST.noticeKinds;
type Wording = (listener: Listener, notice: UntoldNotice) => Promise<NoticeLine | undefined>;

/** Who did it, in the terms of a message. */
const doerOf = ({ otherName }: UntoldNotice) => naming(escapeMarkup(otherName ?? ""));

const invited: Wording = async (listener, notice) => {
  const { t, context } = listener;
  const open = await invitationsTo(context.db, notice.player, context.now());
  const invitation = open.find(({ island }) => island.id === notice.amount);
  if (!invitation) return undefined;
  const duration = spanWord(listener, invitation.expiresAt);
  const label = `<green>${t("skyblock.menu.guests.accept")}`;
  return {
    text: t("skyblock.menu.notices.invited", { ...doerOf(notice), duration }),
    button: goTo(label, "accept", { island: invitation.island.id }),
  };
};

const scanned: Wording = async (listener, { player }) => {
  const { t, context } = listener;
  const own = await membershipOf(context.db, player);
  if (!own) return undefined;
  const result = levelLines(listener, own.island, await skyOf(listener)).join(" ");
  const button = goTo(t("menus.notices.see"), "level", {});
  return { text: t("skyblock.menu.notices.scanned", { result }), button };
};

/** The notice's bridge as it is now, and the island at its far end. */
async function bridgeOf(listener: Listener, { player, amount }: UntoldNotice) {
  const { db } = listener.context;
  const [own, bridge] = [await membershipOf(db, player), await findBridge(db, amount ?? 0)];
  if (!own || !bridge || ![bridge.fromId, bridge.toId].includes(own.island.id)) return undefined;
  return { ...bridge, island: islandWord(listener, otherEnd(bridge, own.island.id)) };
}

const siteOpened: Wording = async (listener, notice) => {
  const { t } = listener;
  const bridge = await bridgeOf(listener, notice);
  if (bridge?.status !== "site") return undefined;
  return {
    text: t("skyblock.menu.notices.opened", { ...doerOf(notice), island: bridge.island }),
    button: goTo(t("menus.notices.see"), "bridge", { bridge: bridge.id }),
  };
};

const judged =
  (news: "failed" | "validated" | "broken"): Wording =>
  async (listener, notice) => {
    const bridge = await bridgeOf(listener, notice);
    const status = news === "validated" ? "validated" : "site";
    if (bridge?.status !== status || !bridge.verdict) return undefined;
    const words = { island: bridge.island, verdict: verdictLine(listener, bridge.verdict) };
    const text = listener.t(`skyblock.menu.notices.${news}`, words);
    return { text, button: onMap(listener, bridge.id) };
  };

const aboutMilestones: Wording = async (listener, notice) => {
  const { t, context } = listener;
  if (!(await membershipOf(context.db, notice.player))) return undefined;
  const kind = notice.kind as keyof typeof MILESTONE_NOTICES;
  return {
    text: t(`inbox.kinds.${kind}`, { ...doerOf(notice), amount: notice.amount ?? 0 }),
    button: goTo(t("skyblock.milestones.short"), "milestones", {}),
  };
};

/** These say more than the inbox does, from how things stand when they are told. */
const WORDINGS: Partial<Record<Kind, Wording>> = {
  sky_invited: invited,
  sky_scanned: scanned,
  sky_milestone: aboutMilestones,
  sky_milestones_claimed: aboutMilestones,
  sky_quest_done: questDone,
  sky_site_opened: siteOpened,
  sky_deck_failed: judged("failed"),
  sky_deck_validated: judged("validated"),
  sky_deck_broken: judged("broken"),
};

export const wordNotice: Wording = async (listener, notice) => {
  const kind = notice.kind as Kind;
  const wording = WORDINGS[kind];
  if (wording) return wording(listener, notice);
  const text = listener.t(`inbox.kinds.${kind}`, { ...doerOf(notice), amount: notice.amount ?? 0 });
  return { text, button: toMain(listener) };
};
