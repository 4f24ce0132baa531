import type { ComponentType } from "react";
import { BRANDING_KEYS } from "@/lib/content/catalog/schema/branding";
import { BrandingForm } from "../branding/branding-form";

export interface Topic {
  /** The keys of config.yml that it holds. A key goes to the topic that names it most exactly. */
  keys: readonly string[];
  /** Replaces the fields that would be built from the schema. A search then links to it. */
  Form?: ComponentType;
}

const LISTED = {
  site: { keys: ["web", "timezone", "leaderboards"] },
  branding: { keys: BRANDING_KEYS.map((key) => `web.${key}`), Form: BrandingForm },
  packs: { keys: ["rarities", "holo.chance", "draw"] },
  drops: { keys: ["drops"] },
  binder: { keys: ["gui"] },
  recycling: { keys: ["dust"] },
  shop: { keys: ["shop"] },
  market: { keys: ["market", "trade"] },
  money: { keys: ["money"] },
  chat: { keys: ["show", "chat_titles"] },
  ids: { keys: ["tags", "info"] },
} satisfies Record<string, Topic>;

/** The title of each topic is the message `editor.topics.<id>`. */
export type TopicId = keyof typeof LISTED;

export const TOPICS: Record<TopicId, Topic> = LISTED;

export const TOPIC_IDS = Object.keys(TOPICS) as TopicId[];

const NAMED = TOPIC_IDS.flatMap((id) => TOPICS[id].keys.map((key) => ({ id, key }))).sort(
  (a, b) => b.key.length - a.key.length,
);

/** A key that no topic names goes to the first, so that every setting is somewhere. */
export const topicOf = (key: string): TopicId =>
  NAMED.find((named) => `${key}.`.startsWith(`${named.key}.`))?.id ?? "site";
