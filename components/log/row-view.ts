import type { ItemView } from "@/components/cards/item-view";
import type { PlayerView } from "@/components/players/player-link";
import type { Asset } from "@/lib/platform/base/asset";

// What the browser needs to show a page of the log. All the words are already translated.

/** An asset and its amount. The amount is null for a sum of money while money is turned off. */
export type StackView = [asset: Asset, amount: number | null];

/** Things that moved one way, such as "gave 2 × Cow". `more` counts the stacks that are left out. */
export type FlowView = [label: string, stacks: StackView[], more?: string];

interface Heading {
  id: number;
  title: string;
  /** The time in ISO format. */
  at: string;
  when: string;
}

export interface OperationView extends Heading {
  parties: [player: PlayerView, ...flows: FlowView[]][];
  /** The contest or the auction that the operation belongs to, or the mob that dropped it. */
  about?: { text: string; page?: string | undefined };
  reason?: string;
  undoes?: string;
  oddPrice?: string;
  held?: [asset: Asset, amount: number];
  isReversed?: true;
}

export interface ReportedView extends Heading {
  reportedBy: string;
  /** A piece that the catalog does not know is the text that the server wrote. */
  sides: { name: string; label: string; pieces: (StackView | string)[] }[];
}

export interface LogView {
  rows: (OperationView | ReportedView)[];
  /** Each item of the rows, once. */
  items: Partial<Record<Asset, ItemView>>;
  labels: Record<"held" | "holo" | "reversed" | "hiddenSum", string>;
}
