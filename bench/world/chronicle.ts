import type { Catalog } from "@/lib/content/catalog/catalog";
import { toEntries, type Move, type Operation } from "@/lib/core/ledger/rules";
import { reachedGoals } from "@/lib/core/progression/achievements";
import { talliesOf } from "@/lib/core/progression/activities";
import { cardAsset, splitCard, type Asset } from "@/lib/platform/base/asset";
import type { Random } from "@/lib/platform/base/random";
import { DAY_MS } from "@/lib/platform/base/time";
import { person, regularsIn, type Size } from "./people";
import { rowBuffer, type Store } from "./store";

const HISTORY_MS = 90 * DAY_MS;

/**
 * Players with this many cards or fewer are not checked for rewards. They are the majority, and
 * checking them would take a third of the seeding time.
 */
const FEW_CARDS = 5;

const OFFER = "id, player, asset_id, amount, price, currency, created_at, expires_at, state";

const COLUMNS = {
  players: "uuid, name, named_at, created_at",
  ledger_operations: "id, kind, actor, player, counterparty, detail, created_at",
  ledger_entries: "operation_id, line, place, player, asset_id, amount",
  discoveries: "player, asset_id, discovered_at",
  counters: "player, name, value, changed_at",
  rewards: "player, kind, subject, level, message, gifts, in_game, seen, earned_at",
  listings: `${OFFER}, tax`,
  orders: `${OFFER}, tax_percent`,
  sales: "operation_id, asset_id, amount, price, currency, created_at",
  trades: "id, initiator, partner, state, expires_at",
  trade_items: "trade_id, player, asset_id, amount",
};

/** A repeatable random generator. One based on a hash would be too slow for millions of draws. */
function quickRandom(): Random {
  let state = 1;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * bound);
  };
}

interface Belongings {
  /** Has a key for each card ever discovered. */
  vault: Map<Asset, number>;
  counters: Map<string, number>;
  activeAt: string;
}

/**
 * Writes a world's history as database rows. It tracks what each player holds, so that nobody
 * spends more than they have.
 */
export class Chronicle {
  readonly random = quickRandom();
  readonly rows;
  readonly players: string[] = [];
  entries = 0;
  now = "";
  private readonly lastIds = { operation: 0, listing: 0, order: 0, trade: 0 };
  private readonly belongings = new Map<string, Belongings>();

  constructor(
    store: Store,
    readonly size: Size,
    readonly catalog: Catalog,
    readonly assetIds: ReadonlyMap<string, number>,
    readonly endMs: number,
  ) {
    this.rows = rowBuffer(store, COLUMNS);
    this.moveTo(0);
    for (let number = 0; number < size.players; number++) {
      const { uuid, name } = person(number);
      this.players.push(uuid);
      this.rows.add("players", uuid, name, this.now, this.now);
    }
  }

  /** Sets the clock to a point in the history: 0 is its start and 1 is its end. */
  moveTo(share: number): void {
    this.now = new Date(this.endMs - (1 - share) * HISTORY_MS).toISOString();
  }

  nextId = (sequence: keyof typeof this.lastIds): number => ++this.lastIds[sequence];

  /** One of the first `count` players. The first tenth of them are picked a third of the time. */
  private among(count: number): string {
    return this.players[Math.floor(count * (this.random(1e6) / 1e6) ** 2)] ?? "";
  }

  anyone = (): string => this.among(this.size.players);
  regular = (): string => this.among(regularsIn(this.size));

  of(player: string): Belongings {
    let found = this.belongings.get(player);
    if (!found) {
      found = { vault: new Map(), counters: new Map(), activeAt: this.now };
      this.belongings.set(player, found);
    }
    return found;
  }

  private follow({ from, to, asset, amount }: Move): void {
    if (from.place === "vault") {
      const { vault } = this.of(from.player);
      vault.set(asset, (vault.get(asset) ?? 0) - amount);
    }
    if (to.place !== "vault") return;
    const { vault } = this.of(to.player);
    const card = splitCard(asset);
    for (const found of card ? [asset, cardAsset(card.cardId, false)] : []) {
      if (vault.has(found)) continue;
      vault.set(found, 0);
      this.rows.add("discoveries", to.player, this.assetIds.get(found), this.now);
    }
    vault.set(asset, (vault.get(asset) ?? 0) + amount);
  }

  post(deed: Omit<Operation, "actor">): number {
    const { kind, player, counterparty, moves, detail = {} } = deed;
    const id = this.nextId("operation");
    const actor =
      kind === "drop" ? "server:1" : kind === "import" ? "operator" : `player:${player}`;
    const { rows, now } = this;
    rows.add(
      "ledger_operations",
      id,
      kind,
      actor,
      player,
      counterparty,
      JSON.stringify(detail),
      now,
    );
    for (const [line, { place, player, asset, amount }] of toEntries(moves).entries()) {
      rows.add("ledger_entries", id, line, place, player, this.assetIds.get(asset), amount);
      this.entries++;
    }
    for (const move of moves) this.follow(move);
    const operation: Operation = { ...deed, actor: { kind: "player", id: player } };
    for (const [owner, name, added] of talliesOf(this.catalog, operation)) {
      const { counters } = Object.assign(this.of(owner), { activeAt: now });
      if (added > 0) counters.set(name, (counters.get(name) ?? 0) + added);
    }
    return id;
  }

  /** Writes each player's counters and what their binder has earned. */
  async close(): Promise<void> {
    let written = 0;
    for (const [player, { vault, counters, activeAt }] of this.belongings) {
      for (const [name, value] of counters)
        this.rows.add("counters", player, name, value, activeAt);
      for (const { kind, subject, level } of vault.size > FEW_CARDS
        ? reachedGoals(this.catalog, vault)
        : []) {
        this.rows.add("rewards", player, kind, subject, level, "[]", "[]", false, true, activeAt);
      }
      if (++written % 5000 === 0) await this.rows.flush();
    }
    await this.rows.flush();
  }
}
