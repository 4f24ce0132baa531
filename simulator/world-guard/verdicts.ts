import { blockOf } from "../terrain/box";
import type { Character, Position } from "../world/character";
import type { Domain, Region, Regions } from "./regions";
import { contains, GLOBAL } from "./regions";

type State = "allow" | "deny" | undefined;
type Ranked = Region & { isGlobal: boolean };

function stateOf({ flags }: Region, flag: string): State {
  const value = String(flags[flag]).toLowerCase();
  return value === "allow" || value === "deny" ? value : undefined;
}

/** A denial beats everything. */
const combine = (states: State[]): State =>
  states.includes("deny") ? "deny" : states.find(Boolean);

const topOf = (regions: Ranked[]) => {
  const highest = Math.max(...regions.map(({ priority }) => priority));
  return regions.filter(({ priority }) => priority === highest);
};

const listedIn = (domain: Domain) => [...(domain["unique-ids"] ?? []), ...(domain.players ?? [])];
const peopleOf = ({ owners, members }: Region) => [...listedIn(owners), ...listedIn(members)];

/** Whether a region keeps out those who are not its members. By default, `__global__` does not. */
function protects(region: Ranked): boolean {
  const passthrough = stateOf(region, "passthrough");
  if (passthrough) return passthrough === "deny";
  return !region.isGlobal || peopleOf(region).length > 0;
}

/** What the regions at one place say about one player. */
export class Verdict {
  private readonly here: Ranked[];

  constructor(
    regions: Regions,
    position: Position,
    private readonly player: Character,
  ) {
    const block = blockOf(position);
    this.here = [...regions].flatMap(([id, region]): Ranked[] => {
      if (id === GLOBAL) return [{ ...region, priority: -Infinity, isGlobal: true }];
      return contains(region, block) ? [{ ...region, isGlobal: false }] : [];
    });
  }

  /** A flag comes from the regions of highest priority among those that set it. */
  state(flag: string): State {
    const setting = this.here.filter((region) => stateOf(region, flag));
    return combine(topOf(setting).map((region) => stateOf(region, flag)));
  }

  /** Without a `build` flag, the player must be a member of every region of the highest priority. */
  private get hasBuildRights(): boolean {
    const buildOf = (region: Ranked) =>
      region.isGlobal && stateOf(region, "build") === "allow"
        ? undefined
        : stateOf(region, "build");
    const deciding = topOf(this.here.filter((region) => buildOf(region) ?? protects(region)));
    const state = combine(deciding.map(buildOf));
    if (state) return state === "allow";
    const { uuid, name } = this.player;
    return deciding.every((region) =>
      peopleOf(region).some((one) => [uuid, name.toLowerCase()].includes(one.toLowerCase())),
    );
  }

  /** Each of these flags can allow the act to anyone, or deny it even to members. */
  allows(...flags: string[]): boolean {
    const states = flags.map((flag) => this.state(flag));
    return combine([this.hasBuildRights ? "allow" : undefined, ...states]) === "allow";
  }
}
