import { z } from "zod";
import { MAX_SHOWCASED } from "@/lib/platform/base/limits";
import * as field from "./fields";

export type RewardKind = "milestone" | "collection" | "holo" | "binder" | "title" | "objective";

export const BOARDS = ["cards", "legendaries", "holos", "packs", "firsts"] as const;
export type Board = (typeof BOARDS)[number];

export const leaderboardQuery = z.object({
  board: z.enum(BOARDS),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

export const leaderboardAnswer = z.object({
  rows: z.array(
    field.playerRef.extend({
      rank: z.int(),
      score: z.int().describe("On `firsts`, the number of cards of the collection."),
      collection: z.string().nullable().describe("On `firsts` only."),
      reachedAt: field.timeField,
    }),
  ),
  pages: z.int(),
  refreshedAt: field.timeField.nullable(),
});

export const objectivesAnswer = z.object({
  rows: z.array(
    z.object({
      id: z.string(),
      name: z.string().describe("MiniMessage."),
      period: z.enum(["DAILY", "WEEKLY"]),
      progress: z.int(),
      amount: z.int(),
      done: z.boolean(),
      endsAt: field.timeField,
    }),
  ),
});

export const titlesAnswer = z.object({
  rows: z.array(
    z.object({
      id: z.string(),
      name: z.string().describe("MiniMessage."),
      unlocked: z.boolean(),
      worn: z.boolean(),
    }),
  ),
});

export const titleRequest = z.object({
  title: z.string().max(64).nullable().describe("Null wears none."),
});
export const privacyRequest = z.object({ private: z.boolean() });

export const showcaseRequest = z.object({
  cards: z
    .array(field.itemField)
    .max(MAX_SHOWCASED)
    .refine((cards) => new Set(cards).size === cards.length, "must name each card once"),
});

export const showcaseAnswer = z.object({ cards: z.array(z.string()) });

export const statsAnswer = z.object({
  cards: z.int().describe("Discovered. Secret cards count in no figure."),
  legendaries: z.int(),
  holos: z.int(),
  collections: z.int().describe("Finished."),
  packs: z.int().describe("Opened."),
  boosters: z.int().describe("Opened."),
  bestCard: z.string().nullable(),
  favouriteCollection: z.string().nullable(),
  dust: z.int(),
  trades: z.int(),
  recycled: z.int(),
  bought: z.int().describe("Cards, from the shop and the market."),
  title: z.string().nullable(),
});

export const deliveriesAnswer = z.object({
  rows: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["command", "message", "broadcast"]),
      text: z.string().describe("A console command, or MiniMessage."),
      createdAt: field.timeField,
    }),
  ),
});
