// What each player has earned, worked out from the rules and from none of the site's code.
import { taskOf } from "./chores";

export const FACTIONS = ["scarlet", "azure", "emerald", "amber"];
const ROTATION = ["farming", "mining", "ranching", "exploration", "forestry"];

const inParis = new Intl.DateTimeFormat("en-CA", { timeZone: "Europe/Paris" });
export const dayOf = (atMs) => inParis.format(atMs);

export const add = (totals, key, amount) => void (totals[key] = (totals[key] ?? 0) + amount);

export class SeasonModel {
  /** By player, day and task. */
  work = {};
  /** By player and item. */
  bonus = {};
  /** By season and faction. */
  production = {};
  /** By player, in cents. */
  coins = {};
  cappedMinutes = 0;

  constructor(endsAtMs) {
    this.endsAtMs = endsAtMs;
  }

  /** One minute's work. `units` is a multiple of 5, so that a bonus of 20 % leaves nothing to chance. */
  record({ uuid, faction }, atMs, { tasks, product }, units) {
    for (const [task, each] of Object.entries(tasks))
      add(this.work, `${uuid} ${dayOf(atMs)} ${task}`, units * each);
    if (!product) return;
    const season = atMs < this.endsAtMs ? 1 : 2;
    const count = units * product.each;
    add(this.production, `${season} ${faction}`, count);
    if (ROTATION[(FACTIONS.indexOf(faction) + season) % 5] !== product.specialisation) return;
    add(this.bonus, `${uuid} goods:${product.item}`, Math.min(count / 5, 64));
    if (count / 5 > 64) this.cappedMinutes++;
  }

  isFinished = (quest) =>
    (this.work[`${quest.player} ${quest.day} ${taskOf(quest)}`] ?? 0) >= quest.amount;
}
