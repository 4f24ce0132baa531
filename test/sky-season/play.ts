// Plays SkyBlock's site through a season. The game's side is stood in for by readings.
import { eq } from "drizzle-orm";
import { installedModules, installModules } from "@/lib/core/module-api/switches";
import { skyblock } from "@/lib/modules/skyblock";
import { recordReadings } from "@/lib/modules/skyblock/activity/record-readings";
import { runAction } from "@/lib/modules/skyblock/link/actions";
import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { dealQuests } from "@/lib/modules/skyblock/quests/deal";
import { quests } from "@/lib/modules/skyblock/quests/tables";
import { pickOne, seededRandom } from "@/lib/platform/base/random";
import { codeOf } from "@/test/economy";
import { CHEATS, CHORES, taskOf } from "./chores";
import { add, dayOf, FACTIONS } from "./model";

const MINUTE = 60_000;
const ISLAND_SIZE = 4;

export class Season {
  players = [];
  /** Every quest that was dealt, by player and day. The site forgets old ones. */
  hands = new Map();
  /** The readings that the site has yet to get, and some that it has had. */
  outbox = [];
  sent = [];
  counts = { readings: 0, repeats: 0, restarts: 0, cheats: 0, payments: 0, doubleClaims: 0 };

  constructor(world, model, seed = "season") {
    Object.assign(this, { world, model, random: seededRandom(seed), sites: [world, world] });
  }

  async settle(count) {
    for (let index = 0; index < count; index++) {
      const owner = this.players[index - (index % ISLAND_SIZE)];
      const faction = FACTIONS[Math.floor(index / ISLAND_SIZE) % FACTIONS.length];
      const name = `Settler${index}`;
      const { player, island } = owner
        ? { player: await this.world.recruit(owner.uuid, name), island: owner.island }
        : await this.world.found(name, faction);
      this.players.push({ uuid: player, faction, island });
      this.model.coins[player] = 10_000;
    }
  }

  /** The older of the two instances gives way to a new one, which has nothing in memory. */
  async restart() {
    const started = await this.world.otherInstance();
    await installModules(started.db, installedModules(this.world.db));
    this.sites = [this.sites[1], started];
    this.counts.restarts++;
  }

  /** One time in `odds`, both instances do it at the same moment. */
  maybeTwice(odds, attempt) {
    const sites = this.random(odds) === 0 ? this.sites : [pickOne(this.random, this.sites)];
    return Promise.all(sites.map(attempt));
  }

  act = (site, { uuid }, action, input = {}, caller = this.world.asServer()) =>
    codeOf(runAction(site, caller, { player: uuid, action, input }));

  async runJobs() {
    for (const job of skyblock.jobs) await this.maybeTwice(4, job.run);
    await this.maybeTwice(4, (site) => recordStatus(site, site.server, { readiness: "ready" }));
  }

  async noteHands(day) {
    const dealt = await this.world.db.select().from(quests).where(eq(quests.day, day));
    for (const quest of dealt) {
      const key = `${quest.player} ${day}`;
      this.hands.set(key, { ...this.hands.get(key), [quest.slot]: quest });
    }
  }

  async beginDay() {
    await this.maybeTwice(4, dealQuests);
    await this.noteHands(dayOf(this.world.now()));
  }

  /** Most often it serves one of the player's quests, if the site was there to show them. */
  pickChore({ uuid }, atMs) {
    const quest = this.hands.get(`${uuid} ${dayOf(atMs)}`)?.[1 + this.random(5)];
    const chore = quest && CHORES.find(({ tasks }) => taskOf(quest) in tasks);
    const fives = 1 + this.random(chore ? Math.ceil(quest.amount / 3) : 90);
    return [chore ?? pickOne(this.random, CHORES), 5 * fives];
  }

  /** Four minutes of play, with a reading for each. It needs no site. */
  work(players) {
    // An island's placed blocks are set against whichever member breaks one first. The model does not
    // follow that, so a player cheats only when no other member is at work.
    const isAlone = (player) => players.filter(({ island }) => island === player.island).length < 2;
    const cheats = players.map((one) => isAlone(one) && CHEATS[this.random(CHEATS.length * 4)]);
    this.counts.cheats += cheats.filter(Boolean).length;
    for (let minute = 0; minute < 4; minute++) {
      const at = this.world.now();
      const shares = players.map((player, index) => {
        const cheat = cheats[index] && cheats[index][minute];
        if (cheat) return { uuid: player.uuid, rises: cheat };
        const [chore, units] = this.pickChore(player, at.getTime());
        this.model.record(player, at.getTime(), chore, units);
        return { uuid: player.uuid, rises: chore.rises(units) };
      });
      const id = `reading-${this.counts.readings++}`;
      this.outbox.push({ id, at: at.toISOString(), players: shares });
      this.world.advance(MINUTE);
    }
  }

  /** A batch may begin with readings whose answer was lost, even weeks ago. */
  async report() {
    const isRepeat = this.sent.length > 0 && this.random(3) === 0;
    const readings = [...(isRepeat ? pickOne(this.random, this.sent) : []), ...this.outbox];
    const answers = await this.maybeTwice(4, (site) =>
      recordReadings(site, site.server, { readings }),
    );
    for (const { repeated } of answers) this.counts.repeats += repeated;
    this.sent.push(this.outbox.splice(0));
  }

  /** Two tabs at once. One claims everything, and the other a single quest. */
  async claim(player) {
    const inputs = [{}, { quest: 1 + this.random(4) }];
    const codes = await this.maybeTwice(3, (site, tab) =>
      this.act(site, player, "claim_quests", inputs[tab]),
    );
    if (codes.length > 1) this.counts.doubleClaims++;
  }

  async pay(payer, payee) {
    const [amount, caller] = [1 + this.random(6000), this.world.asServer()];
    const input = { player: payee.uuid, amount };
    await this.maybeTwice(2, (site) => this.act(site, payer, "pay", input, caller));
    if (this.model.coins[payer.uuid] < amount) return;
    add(this.model.coins, payer.uuid, -amount);
    add(this.model.coins, payee.uuid, amount);
    this.counts.payments++;
  }

  pickPlayers(count) {
    const left = [...this.players];
    return Array.from({ length: count }, () => left.splice(this.random(left.length), 1)[0]);
  }
}
