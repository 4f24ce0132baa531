import { GameLost, Rcon, type RconAddress } from "../game/rcon";
import type { Exchange } from "./check";

export class Interrupted extends Error {}

class WatchedRcon extends Rcon {
  constructor(private readonly line: Line) {
    super(line.address, line.replyMs);
  }

  override async run(sent: string): Promise<string> {
    if (this.line.interrupted?.aborted) throw new Interrupted();
    const exchange: Exchange = { by: this.line.sender, sent };
    this.line.exchanges.push(exchange);
    return (exchange.reply = await super.run(sent));
  }
}

/**
 * The checks' own way to the game. It records every command, and connects again when needed,
 * because a reply that the bridge does not understand ends a connection.
 */
export class Line {
  readonly exchanges: Exchange[] = [];
  /** Once this is aborted, no more commands are sent. Unset it in order to clean up. */
  interrupted?: AbortSignal;
  /** The id of the check that is running. */
  sender?: string;
  private rcon?: Rcon;
  private isOver = false;

  constructor(
    readonly address: RconAddress,
    readonly replyMs: number,
  ) {}

  async connect(): Promise<Rcon> {
    if (this.isOver) throw new GameLost("the checks are over");
    if (this.rcon?.isOpen) return this.rcon;
    const rcon = (this.rcon = new WatchedRcon(this));
    await rcon.logIn().catch((error: unknown) => {
      rcon.close("it could not sign in");
      throw error;
    });
    return rcon;
  }

  close(): void {
    this.isOver = true;
    this.rcon?.close("the checks are over");
  }
}
