import type { ComponentType } from "react";
import { IslandsTopic } from "./islands-topic";
import { LevelsTopic } from "./levels-topic";
import { MilestonesTopic } from "./milestones-topic";
import { QuestsTopic } from "./quests-topic";
import { RankingsTopic } from "./rankings-topic";
import { SeasonsTopic } from "./seasons-topic";
import { BridgesTopic, CoinsTopic, DisplayTopic, WarTopic } from "./short-topics";
import type { Topic } from "./topic-of";
import type { TopicProps } from "./topic-props";

/** The groups of settings, each with the item whose picture stands for it. */
export const TOPICS = {
  levels: { item: "experience_bottle", Form: LevelsTopic },
  islands: { item: "grass_block", Form: IslandsTopic },
  bridges: { item: "oak_fence", Form: BridgesTopic },
  seasons: { item: "wheat", Form: SeasonsTopic },
  quests: { item: "writable_book", Form: QuestsTopic },
  milestones: { item: "chest", Form: MilestonesTopic },
  coins: { item: "gold_nugget", Form: CoinsTopic },
  rankings: { item: "golden_helmet", Form: RankingsTopic },
  war: { item: "iron_sword", Form: WarTopic },
  display: { item: "oak_sign", Form: DisplayTopic },
} satisfies Record<Topic, { item: string; Form: ComponentType<TopicProps> }>;
