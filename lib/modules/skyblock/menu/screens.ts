import type { MenuEntry } from "@/module-kit/shared";
import { buttonsFor, MAX_ROWS, type Listener, type Screen, type Visit } from "@/module-kit/site";
import { requireRole } from "../islands/roles";
import type { Role } from "../protocol";
import { loadSky } from "../store/sky";
import { writeStep, type StepName, type Terms } from "./steps";

export type ScreenOf<Name extends StepName> = (
  visit: Visit,
  terms: Terms<Name>,
) => Screen | Promise<Screen>;

export const { goTo, commitTo, backTo } = buttonsFor(writeStep);

export const toMain = ({ t }: Listener) => goTo(t("skyblock.module.name"), "main", {});

export const goHomeButton = ({ t }: Listener) =>
  goTo(`<green>${t("skyblock.menu.travel.home")}`, "home", { realm: "sky" });

/** For a list of players, which needs to know who is on the server. */
export const withOnline = (entry: MenuEntry): MenuEntry => ({ ...entry, showsOnline: true });

export const skyOf = ({ context }: Listener) => loadSky(context.db, context.now());

export const ownIsland = ({ context, player }: Visit, least: Role = "MEMBER") =>
  requireRole(context.db, player, least);

/** An answer in chat, which leaves the player free to move. */
export const said = (line: string | string[], ...buttons: MenuEntry[]): Screen => ({
  title: "",
  lines: [line].flat(),
  buttons,
  isBrief: true,
});

/** A screen with the outcome of the step that led to it as its first line. */
export const after = (outcome: string, screen: Screen): Screen => ({
  ...screen,
  lines: [`<green>${outcome}`, ...(screen.lines ?? [])],
});

/** The last row of a page leads to the next. */
const PAGE_SIZE = MAX_ROWS - 1;

/** One more than a page holds, which tells whether there is another. */
export const windowOf = (page: number) => ({ offset: page * PAGE_SIZE, limit: PAGE_SIZE + 1 });

export type Window = ReturnType<typeof windowOf>;

export const within = <Row>(rows: readonly Row[], { offset, limit }: Window): Row[] =>
  rows.slice(offset, offset + limit);

/** `rows` are those of `windowOf`. The bridge cuts a page further, to what a screen can hold. */
export const paged = ({ t }: Visit, rows: MenuEntry[], next: (label: string) => MenuEntry) =>
  rows.length > PAGE_SIZE
    ? [...rows.slice(0, PAGE_SIZE), next(`<aqua>${t("skyblock.menu.nextPage")}`)]
    : rows;
