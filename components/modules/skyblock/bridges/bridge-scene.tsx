import type { JoinedBridge } from "@/lib/modules/skyblock/bridges/queries";
import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { FactionLink } from "../parts/links";
import { islandPath } from "../paths";
import { IslandPicture } from "../pictures";
import { BridgeState, stateOf } from "./state";

async function End({ island }: { island: NamedIsland }) {
  const { nameOf } = await skyContext();
  return (
    <div>
      <Link href={islandPath(island.id)} className="sky-name sm:text-xl">
        <IslandPicture island={island} />
        {nameOf(island)}
      </Link>
      <FactionLink faction={island.faction} />
    </div>
  );
}

/** The two islands, in the order of the bridge's own picture: the western or northern one first. */
export function BridgeScene({ bridge }: { bridge: JoinedBridge }) {
  const { from, to } = bridge;
  const [first, second] = from.column + from.row < to.column + to.row ? [from, to] : [to, from];
  return (
    <div data-state={stateOf(bridge)} className="sky sky-crossing">
      <End island={first} />
      <p>
        <BridgeState bridge={bridge} />
      </p>
      <End island={second} />
    </div>
  );
}
