import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sequenceStem } from "@/lib/contracts/protocol/event-sequences";
import type { Player, Sighting } from "./journal";

/** With this many sightings of one kind waiting, the site is not merely slow to answer. */
const MAX_ALIKE = 3;

const newSequence = () => sequenceStem(randomBytes(12).toString("base64url"));

/**
 * Gives each join and kill its number as it enters the journal, so that every copy of the journal
 * sends it under the same id.
 *
 * The site ignores a number that it has seen, so one given twice would lose a kill. For that reason
 * the next number is never saved, and each run of the bridge draws a new sequence. A journal that
 * was copied, or restored from a backup, then cannot lead to a number that is already taken.
 */
export class Numbering {
  private readonly sequence = newSequence();
  private next = 0;
  /** The sightings of this run that have a sequence to themselves. No others may grow. */
  private readonly growing = new WeakSet<Sighting>();

  add(sightings: Sighting[], player: Player, kill: Sighting["kill"], count: number): void {
    const alike = sightings
      .filter((one) => one.player.uuid === player.uuid && one.player.name === player.name)
      .filter((one) => isDeepStrictEqual(one.kill, kill));
    if (!kill && alike.length > 0) return;
    const open = alike.find((one) => this.growing.has(one));
    if (open) open.count += count;
    else if (alike.length < MAX_ALIKE) {
      sightings.push({
        id: this.sequence,
        player,
        kill,
        sent: this.next,
        count: this.next + count,
      });
      this.next += count;
    } else {
      // This one takes all further kills of its kind, so that the journal stays small however long
      // the site is down.
      const sighting = { id: newSequence(), player, kill, sent: 0, count };
      sightings.push(sighting);
      this.growing.add(sighting);
    }
  }
}
