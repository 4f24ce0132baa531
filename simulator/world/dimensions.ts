import type { Release } from "../release";
import type { ServerLog } from "../server/log";
import type { StoreSettings } from "../terrain/chunk-store";
import { ChunkStore } from "../terrain/chunk-store";
import { openRegionFolder } from "./dimension-folders";
import type { DimensionPlan, DimensionType } from "./dimension-types";
import { DIMENSION_TYPES, groundOf } from "./dimension-types";
import { DIMENSIONS, isFromPack } from "./registries";
import type { Saves } from "./saves";

export type Dimension = DimensionType & { chunks: ChunkStore };

/** The dimensions and their types that the enabled data packs define. */
export type PackDimensions = {
  plans: Map<string, DimensionPlan>;
  types: Map<string, DimensionType>;
};

/** The dimensions that the server runs. They change only when it starts. */
export class Dimensions {
  private running = new Map<string, Dimension>();
  /** One store for each dimension serves every start, so that a test can keep hold of it. */
  private readonly stores = new Map<string, ChunkStore>();
  readonly files: Pick<StoreSettings, "compression" | "now"> = {
    compression: "deflate",
    now: () => Date.now(),
  };
  /** Those that the world has without any pack. */
  readonly builtIn = new Map(DIMENSIONS.map((id): [string, DimensionPlan] => [id, { type: id }]));

  constructor(
    private readonly release: Release,
    private readonly log: ServerLog,
    private readonly saves: Saves,
  ) {}

  get ids(): string[] {
    return [...this.running.keys()];
  }

  find(id: string): Dimension | undefined {
    return this.running.get(id);
  }

  get(id: string): Dimension {
    const dimension = this.find(id);
    if (!dimension) throw new Error(`The server has no dimension ${id}. Has it been restarted?`);
    return dimension;
  }

  private open(id: string, plan: DimensionPlan, type: DimensionType): Dimension {
    const { release, log, saves, files } = this;
    const settings = {
      ...{ ...files, release, log, ground: groundOf(plan, type) },
      ...{ folder: openRegionFolder(id, saves, release), hasProtoChunks: isFromPack(id) },
    };
    const chunks = this.stores.get(id) ?? new ChunkStore(settings);
    Object.assign(chunks.settings, settings);
    this.stores.set(id, chunks);
    return { ...type, chunks };
  }

  /**
   * The game writes every dimension to `level.dat`, so one outlives the pack that brought it. It
   * does not write their types. Returns false if a type is missing, as the game then cannot start.
   */
  start({ plans, types }: PackDimensions): boolean {
    const saved = this.saves.read("dimensions", new Map<string, DimensionPlan>());
    const all = new Map([...this.builtIn, ...saved, ...plans]);
    const running = new Map<string, Dimension>();
    for (const [id, plan] of all) {
      const type = types.get(plan.type) ?? DIMENSION_TYPES.get(plan.type);
      if (!type) {
        this.log.write(`Failed to get element ${plan.type}`, "main", "ERROR");
        return false;
      }
      running.set(id, this.open(id, plan, type));
    }
    if (all.size > DIMENSIONS.length) this.saves.write("dimensions", all);
    this.running = running;
    return true;
  }

  get allChunks(): ChunkStore[] {
    return [...this.running.values()].map(({ chunks }) => chunks);
  }

  /** Forgets the blocks that were not saved. */
  reset(): void {
    for (const store of this.stores.values()) store.forget();
  }
}
