import { openMatch } from "@/lib/modules/bingo/queries";
import { playing, teamOf, type Match } from "@/lib/modules/bingo/store";
import { wordingOf } from "@/lib/modules/bingo/wording";
import {
  CAST,
  castMember,
  pickOne,
  PLAYERS_ONLINE,
  type DemoModule,
  type Loot,
  type Simulator,
} from "@/module-kit/demo";
import { errorMessage, itemAddress } from "@/module-kit/shared";
import { isModuleOn, liveCatalog, type Actor, type Site } from "@/module-kit/site";
import { stageMatches } from "./matches";

const LOOK_MS = 1000;
const LOOKS_A_FIND = 20;
const LOOT_SHOWN = 6;

function squaresLeft({ setup, round, rounds }: Match, team: number | undefined) {
  return (setup.grids[round - 1] ?? []).flatMap((square, index) => {
    const isTaken = rounds.at(-1)?.squares[index]?.some((one) => one.team === team);
    return team && !isTaken && "items" in square ? [square] : [];
  });
}

/**
 * The items that the visitor can pick up in the demo's game: the next few that their team lacks.
 */
async function lootFor({ db }: Site, match: Match): Promise<Loot[]> {
  const catalog = await liveCatalog(db);
  const [en, fr] = [wordingOf(match, catalog, "en"), wordingOf(match, catalog, "fr")];
  return squaresLeft(match, teamOf(match, castMember(0).uuid))
    .slice(0, LOOT_SHOWN)
    .map((square) => ({
      item: square.items[0] ?? "",
      names: { en: en.square(square), fr: fr.square(square) },
      art: itemAddress(square.id),
    }));
}

function haveSomeoneFind({ random }: Site, game: Simulator, match: Match): void {
  const online = CAST.slice(1, PLAYERS_ONLINE).map(({ uuid }) => uuid);
  const finds = playing(match)
    .filter(({ uuid }) => online.includes(uuid))
    .flatMap(({ name, team }) => squaresLeft(match, team).map(({ items }) => ({ name, items })));
  if (finds.length === 0) return;
  const { name, items } = pickOne(random, finds);
  game.player(name).obtain(items[0] ?? "");
}

/**
 * Creates the sample matches once the site is up, then has the simulated players find items.
 * Returns a function that stops the play.
 */
function playBingo(site: Site, game: Simulator, server: Actor & { kind: "server" }) {
  let looks = 0;
  let isStaged = false;
  let playing: Promise<void> | undefined;
  async function playStep(): Promise<void> {
    const isOn = isModuleOn(site.db, "bingo");
    if (isOn && !isStaged) {
      isStaged = true;
      await stageMatches(site, server);
    }
    const open = isOn ? await openMatch(site.db) : undefined;
    const match = open?.phase === "running" ? open : undefined;
    site.demoGame?.scatter(match ? await lootFor(site, match) : []);
    if (match && ++looks % LOOKS_A_FIND === 0) haveSomeoneFind(site, game, match);
  }
  const timer = setInterval(() => {
    playing ??= playStep()
      .catch((error: unknown) => console.log(`The simulated Bingo: ${errorMessage(error)}`))
      .finally(() => (playing = undefined));
  }, LOOK_MS);
  return async () => {
    clearInterval(timer);
    await playing;
  };
}

export const bingo: DemoModule = { play: playBingo };
