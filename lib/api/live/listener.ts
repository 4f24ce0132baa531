import type { Signal } from "@/lib/platform/db/live";
import type { StreamRight } from "./stream-right";

export interface Listener {
  /** Streams with the same key share one limit. It names a player, an account or an address. */
  key: string;
  isVisitor?: boolean;
  player: string | undefined;
  market: boolean;
  /** Whether to report changes to the game servers and to the config. For staff and admins. */
  servers?: boolean;
  /** The modules, or the subjects within one, that the open page follows. */
  topics?: readonly string[];
  /** The auctions that the open page shows. */
  auctions?: readonly number[];
  /** The auction whose bids it also shows. */
  bidsOf?: number | undefined;
  right?: StreamRight;
  /** The time since which the browser needs the player's news. Without it, nothing is replayed. */
  sinceMs?: number | undefined;
  /** The same for the market and the topics, which the browser follows only on some pages. */
  pageSinceMs?: number | undefined;
}

// A subject is a player or a module's topic. A signal refreshes the pages that follow its subjects.

export const playerSubject = (uuid: string) => `player ${uuid}`;
export const topicSubject = (topic: string) => `topic ${topic}`;

export const subjectsChangedBy = ({ players = [], module }: Signal): string[] => [
  ...players.map(playerSubject),
  ...(module === undefined ? [] : [topicSubject(module)]),
];

export const subjectsFollowedBy = ({ player, topics = [] }: Listener): string[] => [
  ...(player ? [playerSubject(player)] : []),
  ...topics.map(topicSubject),
];
