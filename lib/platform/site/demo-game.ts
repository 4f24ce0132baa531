import { z } from "zod";

export const gameMove = z.discriminatedUnion("move", [
  z.object({ move: z.literal("join") }),
  z.object({ move: z.literal("quit") }),
  z.object({
    move: z.literal("kill"),
    mob: z.string().max(100),
    dimension: z.enum(["overworld", "the_nether", "the_end"]),
    times: z.int().min(1).max(100),
  }),
  z.object({ move: z.literal("obtain"), item: z.string().max(100) }),
  z.object({ move: z.literal("work"), chore: z.string().max(100) }),
  z.object({ move: z.literal("die") }),
  z.object({ move: z.literal("hold"), slot: z.int().min(0).max(35) }),
  z.object({
    move: z.literal("press"),
    place: z.int().min(0),
    /** Tells a second click apart from a click on the next dialog. */
    label: z.string().max(500),
    typed: z.string().regex(/^[^§\p{Cc}]{0,32}$/u),
  }),
  // Only the chat lines that a Minecraft client allows.
  z.object({ move: z.literal("type"), line: z.string().regex(/^[^§\p{Cc}]{1,256}$/u) }),
]);

export type GameMove = z.output<typeof gameMove>;

export interface GameRun {
  text: string;
  color?: string;
  bold?: boolean;
  italic?: boolean;
  hover?: string;
  click?: { action: string; value: string };
}

/** An item that lies within the player's reach. */
export interface Loot {
  item: string;
  names: { en: string; fr: string };
  art: string;
}

/** Some work that a module lets the player do in one click, such as breaking a few blocks. */
export interface Chore {
  id: string;
  names: { en: string; fr: string };
  art: string;
  perform: () => void;
}

/** What the simulated player's client shows. Lines and titles are numbered as they come. */
export interface GameScreen {
  name: string;
  online: boolean;
  dimension: string;
  selected: number;
  chat: { number: number; runs: GameRun[] }[];
  title: { number: number; title: GameRun[]; subtitle: GameRun[] } | null;
  dialog: {
    title: GameRun[];
    body: GameRun[];
    /** The label of its text box, if it has one. */
    prompt: string | null;
    buttons: { label: string; runs: GameRun[]; url: string | null }[];
  } | null;
  items: {
    slot: number;
    count: number;
    name: GameRun[];
    lore: GameRun[][];
    mark: string | null;
    art: string;
  }[];
  sidebar: { title: string; lines: { name: string; value: number | string }[] } | null;
  loot: Loot[];
  chores: Omit<Chore, "perform">[];
}

/** The demo's simulated server, as its visitor plays on it. */
export interface DemoGame {
  screen(): GameScreen;
  play(move: GameMove): void;
  scatter(loot: Loot[]): void;
  offer(chores: Chore[]): void;
}
