// The visitor works at their quests from the demo's game panel. All that follows is real: the game's
// statistics rise, the pack notes them, and the bridge reports them.
import { bareName } from "@/lib/modules/skyblock/blocks/families";
import { sourcesOf } from "@/lib/modules/skyblock/drops/sources";
import { membershipOf } from "@/lib/modules/skyblock/islands/queries";
import { questsOf } from "@/lib/modules/skyblock/quests/queries";
import { taskKey, type Task } from "@/lib/modules/skyblock/quests/quest";
import { picturesOf, targetName } from "@/lib/modules/skyblock/quests/words";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import type { Position } from "@/lib/modules/skyblock/world/grid";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { ARRIVAL, inCell } from "@/lib/modules/skyblock/world/starter";
import { castMember, type Chore, type Simulator } from "@/module-kit/demo";
import { itemAddress, type Locale } from "@/module-kit/shared";
import { liveCatalog, translatorFor, type Site } from "@/module-kit/site";
import { VISITOR } from "./settlers";

type Player = ReturnType<Simulator["player"]>;

const CLICKS_A_QUEST = 4;
/** The simulated game ticks only when it is told to. The pack needs a few to see a player arrive. */
const ARRIVAL_TICKS = 5;
/** More than the pack lets pass between two readings of a player's statistics. */
const READING_TICKS = 50;

function harvest(player: Player, item: string, count: number): void {
  const [source] = sourcesOf(item);
  if (source?.statistic === "mined") player.work.mine(source.id, count);
  else if (source) player.kill(source.id, count);
  player.work.pickUp(item, count);
}

function work(player: Player, { type, target }: Task, count: number): void {
  if (target === null)
    return type === "fish" ? player.work.fish("cod", count) : player.work.breed(count);
  if (type === "break") player.work.mine(target, count);
  else if (type === "craft") player.work.craft(target, count);
  else if (type === "kill") player.kill(bareName(target), count);
  else harvest(player, target, count);
}

/** Work counts only in the sky, so the visitor first goes home. */
function workAt(game: Simulator, { x, y, z }: Position, task: Task, count: number): void {
  const player = game.player(castMember(0).name);
  player.travel(DIMENSIONS.sky);
  player.moveTo(x + 0.5, y, z + 0.5);
  game.tick(ARRIVAL_TICKS);
  work(player, task, count);
  game.tick(READING_TICKS);
}

/** One chore for each of the visitor's unfinished quests. */
export async function choresOf({ db, now }: Site, game: Simulator): Promise<Chore[]> {
  const island = (await membershipOf(db, VISITOR))?.island;
  if (island?.status !== "ready") return [];
  const [sky, catalog] = [await loadSky(db, now()), await liveCatalog(db, now())];
  const { today = [] } = (await questsOf(db, sky, catalog, now(), [VISITOR])).get(VISITOR) ?? {};
  return today
    .filter(({ state }) => state === "open")
    .map((quest) => {
      const count = Math.ceil(quest.amount / CLICKS_A_QUEST);
      const nameIn = (locale: Locale) =>
        `${targetName({ t: translatorFor(locale), locale }, quest)} +${count}`;
      return {
        id: taskKey(quest),
        names: { en: nameIn("en"), fr: nameIn("fr") },
        art: itemAddress(picturesOf(quest).subject),
        perform: () => workAt(game, inCell(sky.layout, island, ARRIVAL), quest, count),
      };
    });
}
