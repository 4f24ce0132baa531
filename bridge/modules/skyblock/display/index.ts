import { DISPLAY_ROUTES } from "@/lib/modules/skyblock/display/protocol";
import { findPlayers, isSidebarHeld, keepDoing, pause, type Game } from "@/module-kit/bridge";
import { TAGS } from "../pack/names";
import { hostingOf, isSwitchedOff, type Hosting, type Sky } from "../session";
import { freeColour } from "./sidebar";
import { takeDown, writeDisplay, type Shown } from "./write";

/** The server's own teams are read from a file, and seldom change. */
const ROUNDS_PER_COLOUR = 12;

/** Returns the function that says what the game should show. It gives undefined for nothing. */
function createAsker() {
  let [rounds, colour] = [0, undefined as string | undefined];
  return async ({ sky: { bridge }, state, world }: Hosting): Promise<Shown | undefined> => {
    if (bridge.online.size === 0 || state.rules.moreCapabilities?.includes("display"))
      return undefined;
    const players = await findPlayers(world.game, `@a[tag=${TAGS.inside}]`, "");
    if (players.length === 0) return undefined;
    const asked = { players, hasFigures: false };
    const answer = await bridge.site(DISPLAY_ROUTES.getSkyblockDisplay, asked);
    const { isSidebarOn, isActionBarOn } = answer;
    if (!isSidebarOn && !isActionBarOn) return undefined;
    if (rounds++ % ROUNDS_PER_COLOUR === 0) colour = await freeColour(world.files);
    const hasSidebar = isSidebarOn && !isSidebarHeld(bridge);
    const readers = isActionBarOn ? answer.players : [];
    return {
      sidebar: hasSidebar && colour ? { ...answer.sidebar, colour } : undefined,
      actionBars: new Map(readers.map(({ uuid, lines }) => [uuid, lines])),
    };
  };
}

/** Keeps the sidebar and the action bar up to date while somebody is in the sky. */
export function keepDisplaying(sky: Sky): Promise<void> {
  const { bridge } = sky;
  const ask = createAsker();
  /** The connection that was last written to. `shown` is unset if that writing was cut short. */
  let last: { game: Game; shown?: Shown } | undefined;

  return keepDoing(bridge, "with SkyBlock's display", async () => {
    const hosting = hostingOf(sky);
    // A site from before the display answers as one whose module is off.
    const wanted = await (hosting && ask(hosting))?.catch((error: unknown) => {
      if (!isSwitchedOff(error)) throw error;
      return undefined;
    });
    if (hosting && wanted) {
      const { game } = hosting.world;
      const before = last?.game === game ? last.shown : undefined;
      last = { game };
      await writeDisplay(game, wanted, before);
      last = { game, shown: wanted };
    } else if (last && bridge.game) {
      await takeDown(bridge.game);
      last = undefined;
    }
    await pause(bridge.timing.heartbeatMs, bridge.stopping);
  });
}
