import type { Layout } from "@/lib/modules/skyblock/world/grid";
import type { Looks } from "./use-looks";
import type { Draft } from "./use-settings";
import type { Names } from "./value-keys";

export interface TopicProps {
  draft: Draft;
  looks: Looks;
  names: Names;
  frozenLayout: Layout | null;
}
