// Every function here gives MiniMessage. The smallest screen is about 55 characters wide.
import { escapeMarkup, MINUTE_MS } from "@/module-kit/shared";
import { formatSum, type Voice } from "@/module-kit/site";
import type { Quest } from "../quests/quest";
import { targetName } from "../quests/words";
import { inColourOf } from "../world/factions";
import type { Figures, PlayerFigures } from "./figures";
import type { DisplayLine, Sidebar } from "./protocol";

const MAX_TARGET_LENGTH = 30;
const SEPARATOR = " · ";

/** It is rounded up, so that it never reads zero while there is time left. */
function shortTimeLeft({ t }: Voice, until: Date, now: Date): string {
  const minutes = Math.ceil((until.getTime() - now.getTime()) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("skyblock.display.left.days", { days: Math.ceil(minutes / 60 / 24) });
  if (hours === 0) return t("skyblock.display.left.minutes", { minutes });
  return t("skyblock.display.left.hours", {
    hours,
    minutes: String(minutes % 60).padStart(2, "0"),
  });
}

export function islandLine({ t }: Voice, { island }: PlayerFigures): string {
  if (!island) return t("skyblock.display.noIsland", { command: "/trigger classeur.island" });
  const { level, points, missing } = island;
  return [
    `<green>${t("skyblock.display.island", { level })}</green>`,
    t("skyblock.display.points", { points }),
    missing === null ? t("skyblock.display.highest") : t("skyblock.display.missing", { missing }),
  ].join(SEPARATOR);
}

export function walletLine({ t, locale }: Voice, figures: PlayerFigures): string {
  const { faction, factionLevel, coins, credits } = figures;
  const level = t("skyblock.display.level", { level: factionLevel ?? 0 });
  return [
    faction && inColourOf(faction, `${t(`skyblock.factions.${faction}`)} ${level}`),
    coins !== null &&
      t("skyblock.wallet.coinsOf", { sum: formatSum(coins, "money", locale), coins: coins / 100 }),
    t("skyblock.rewards.credits", { count: credits }),
  ]
    .filter(Boolean)
    .join(SEPARATOR);
}

function questLine(voice: Voice, quest: Quest): string {
  const { type, progress, amount, state } = quest;
  const whole = [...targetName(voice, quest)];
  const cut =
    whole.length > MAX_TARGET_LENGTH ? [...whole.slice(0, MAX_TARGET_LENGTH - 1), "…"] : whole;
  const task = voice.t(`skyblock.display.tasks.${type}`, { name: escapeMarkup(cut.join("")) });
  return state === "done"
    ? `${task} <green>${voice.t("skyblock.display.toClaim")}`
    : `${task} <yellow>${progress}/${amount}`;
}

function warRow(voice: Voice, { war, now }: Figures): Sidebar["rows"][number] {
  if (!war) return { label: `<gray>${voice.t("skyblock.display.peace")}`, value: "" };
  const value = war.endsAt ? shortTimeLeft(voice, war.endsAt, now) : "";
  return { label: `<red>${voice.t("skyblock.display.war")}</red>`, value };
}

export function warLines(voice: Voice, figures: Figures): string[] {
  const { label, value } = warRow(voice, figures);
  return figures.war ? [value ? label + SEPARATOR + value : label] : [];
}

/** The war has a line too, for a player whose team does not see the sidebar. */
export function linesOf(voice: Voice, figures: Figures, own: PlayerFigures): DisplayLine[] {
  const quests = own.hidesQuests ? [] : (own.quests?.today ?? []);
  return [
    { kind: "island", text: islandLine(voice, own) },
    { kind: "wallet", text: walletLine(voice, own) },
    ...quests
      .filter(({ state }) => state !== "claimed")
      .map((quest) => ({ kind: "quest", text: questLine(voice, quest) })),
    ...warLines(voice, figures).map((text) => ({ kind: "war", text })),
  ];
}

export function sidebarOf(voice: Voice, figures: Figures): Sidebar {
  const { t } = voice;
  const { season, factions, war, now } = figures;
  const gap = { label: "", value: "" };
  const breakable = { label: `<gray>${t("skyblock.display.breakable")}`, value: "" };
  return {
    title: `<gold>${t("skyblock.module.name")}`,
    rows: [
      {
        label: t("skyblock.display.season", { number: season.number }),
        value: `<gray>${shortTimeLeft(voice, season.endsAt, now)}`,
      },
      gap,
      ...factions.map(({ faction, level }) => {
        const work = t(`skyblock.seasons.specialisations.${season.specialisations[faction]}`);
        const label = `${inColourOf(faction, t(`skyblock.factions.${faction}`))} <gray>${work}`;
        return { label, value: t("skyblock.display.level", { level }) };
      }),
      gap,
      warRow(voice, figures),
      ...(war?.breaksBridges ? [breakable] : []),
    ],
  };
}
