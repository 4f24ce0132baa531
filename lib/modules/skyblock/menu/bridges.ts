import type { MenuEntry } from "@/module-kit/shared";
import type { Listener, Visit } from "@/module-kit/site";
import * as commands from "../bridges/commands";
import { neighboursOf } from "../bridges/neighbours";
import { bridgesOf, findBridge, isBeingJudged, isReopenable, otherEnd } from "../bridges/queries";
import { refuse } from "../bridges/refusals";
import type { Sky } from "../store/sky";
import { anchorOf, anchorsBetween, SIDES } from "../world/anchors";
import { after, backTo, commitTo, goTo, ownIsland, said, skyOf, type ScreenOf } from "./screens";
import { warLines } from "./war";
import { factionWord, islandWord, placeWord, spanWord, verdictLine } from "./words";

export const onMap = ({ t, context }: Listener, bridge: number): MenuEntry => ({
  label: t("skyblock.menu.bridges.map"),
  url: `${context.siteUrl}/skyblock/map?bridge=${bridge}`,
});

const rulesLine = ({ t }: Visit, { settings }: Sky) =>
  `<gray>${t("skyblock.menu.bridges.rules", { width: settings.deck_width, reach: settings.deck_reach })}`;

export const bridges: ScreenOf<"bridges"> = async (visit) => {
  const { t, context } = visit;
  const [{ island }, { settings }] = [await ownIsland(visit), await skyOf(visit)];
  const [title, back] = [t("skyblock.menu.bridges.title"), backTo(visit, "main", {})];
  if (island.anchors !== "placed") {
    const levels = { needed: settings.anchor_level, level: island.level };
    return {
      title,
      lines: [t(`skyblock.menu.bridges.${island.anchors}`, levels)],
      buttons: [back],
    };
  }
  const begun = await bridgesOf(context.db, island.id);
  const rows = (await neighboursOf(context.db, island, settings, context.now())).map(
    ({ side, island: other, obstacle }) => {
      const bridge = begun.find((one) => otherEnd(one, island.id).id === other.id);
      const prospect = obstacle ? "barred" : "free";
      const state = bridge && bridge.status !== "closed" ? bridge.status : prospect;
      const words = { side: t(`skyblock.sides.${side}`), island: islandWord(visit, other) };
      const label = `${words.side} · ${words.island} · ${t(`skyblock.menu.bridges.states.${state}`)}`;
      return bridge
        ? goTo(label, "bridge", { bridge: bridge.id })
        : goTo(label, "weighSite", { island: other.id });
    },
  );
  return {
    title,
    lines: rows.length > 0 ? [] : [t("skyblock.menu.bridges.noNeighbour")],
    rows,
    buttons: [goTo(t("skyblock.menu.bridges.anchors"), "anchors", {}), back],
  };
};

/** In chat, so that the coordinates stay in sight on the way there. */
export const anchors: ScreenOf<"anchors"> = async (visit) => {
  const { t } = visit;
  const [{ island }, { layout }] = [await ownIsland(visit), await skyOf(visit)];
  if (island.anchors !== "placed") throw refuse("sky_no_anchors");
  return said([
    t("skyblock.menu.bridges.yourAnchors"),
    ...SIDES.map(
      (side) =>
        `${t(`skyblock.sides.${side}`)} · <aqua>${placeWord(anchorOf(layout, island, side))}`,
    ),
  ]);
};

export const weighSite: ScreenOf<"weighSite"> = async (visit, { island: id }) => {
  const { t, context } = visit;
  const [{ island }, sky] = [await ownIsland(visit), await skyOf(visit)];
  const neighbours = await neighboursOf(context.db, island, sky.settings, context.now());
  const neighbour = neighbours.find((one) => one.island.id === id);
  if (!neighbour) throw refuse("sky_not_neighbours");
  const { obstacle } = neighbour;
  const [title, back] = [islandWord(visit, neighbour.island), backTo(visit, "bridges", {})];
  if (obstacle) {
    const { code, until } = obstacle;
    const wait = until ? [t("skyblock.menu.wait", { duration: spanWord(visit, until) })] : [];
    return { title, lines: [`<red>${t(`failure.${code}`)}`, ...wait], buttons: [back] };
  }
  return {
    title,
    lines: [
      t("skyblock.menu.bridges.corridor", { width: sky.settings.corridor_width }),
      rulesLine(visit, sky),
    ],
    buttons: [commitTo(t("skyblock.menu.bridges.open"), "openSite", { island: id }), back],
  };
};

export const bridge: ScreenOf<"bridge"> = async (visit, { bridge: id }) => {
  const { t, context, player } = visit;
  const [{ island, role }, sky] = [await ownIsland(visit), await skyOf(visit)];
  const found = await findBridge(context.db, id);
  if (!found || found.status === "closed") throw refuse("sky_unknown_bridge");
  if (found.fromId !== island.id && found.toId !== island.id) throw refuse("sky_not_your_bridge");
  const { status, verdict } = found;
  const other = otherEnd(found, island.id);
  const [near, far] = anchorsBetween(sky.layout, island, other);
  const isSite = status === "site";
  const lines = [
    t("skyblock.menu.bridges.ends", {
      ...{ near: placeWord(near), own: factionWord(visit, island.faction) },
      ...{ far: placeWord(far), other: factionWord(visit, other.faction) },
    }),
  ];
  if (isBeingJudged(found)) lines.push(`<yellow>${t("skyblock.menu.bridges.judging")}`);
  else if (verdict) lines.push(`<${isSite ? "red" : "green"}>${verdictLine(visit, verdict)}`);
  if (isSite) lines.push(rulesLine(visit, sky));
  else lines.push(...warLines(visit, sky));
  const reopen = goTo(t("skyblock.war.reopen.button"), "weighReopening", { bridge: id });
  const validate = goTo(`<green>${t("skyblock.menu.bridges.validate")}`, "validate", {
    bridge: id,
  });
  const cancel = goTo(t("skyblock.menu.bridges.cancel"), "weighCancelling", { bridge: id });
  return {
    title: t(`skyblock.menu.bridges.titles.${status}`, { island: islandWord(visit, other) }),
    lines,
    buttons: [
      ...(isSite ? [validate] : []),
      onMap(visit, id),
      ...(isSite && (role !== "MEMBER" || found.openedBy === player) ? [cancel] : []),
      ...(isReopenable(found) && role !== "MEMBER" ? [reopen] : []),
      backTo(visit, "bridges", {}),
    ],
  };
};

export const openSite: ScreenOf<"openSite"> = async (visit, { island }) => {
  const opened = await visit.run(commands.openSite, { island });
  return after(visit.t("skyblock.menu.bridges.opened"), await bridge(visit, opened));
};

export const validate: ScreenOf<"validate"> = async (visit, terms) => {
  await visit.run(commands.askValidation, terms);
  return said(
    visit.t("skyblock.menu.bridges.judging"),
    goTo(visit.t("menus.notices.see"), "bridge", terms),
  );
};

export const weighCancelling: ScreenOf<"weighCancelling"> = (visit, terms) => ({
  title: visit.t("skyblock.menu.bridges.sure"),
  lines: [visit.t("skyblock.menu.bridges.cancelling")],
  buttons: [
    commitTo(`<red>${visit.t("skyblock.menu.bridges.cancel")}`, "cancelSite", terms),
    backTo(visit, "bridge", terms),
  ],
});

export const cancelSite: ScreenOf<"cancelSite"> = async (visit, terms) => {
  await visit.run(commands.cancelSite, terms);
  return after(visit.t("skyblock.menu.bridges.cancelled"), await bridges(visit, {}));
};

export const weighReopening: ScreenOf<"weighReopening"> = (visit, terms) => ({
  title: visit.t("skyblock.war.reopen.ask"),
  lines: [visit.t("skyblock.war.reopen.effect")],
  buttons: [
    commitTo(visit.t("skyblock.war.reopen.button"), "reopenSite", terms),
    backTo(visit, "bridge", terms),
  ],
});

export const reopenSite: ScreenOf<"reopenSite"> = async (visit, terms) => {
  await visit.run(commands.reopenSite, terms);
  return after(visit.t("skyblock.war.reopen.done"), await bridge(visit, terms));
};
