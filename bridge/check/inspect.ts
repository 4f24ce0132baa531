import { addressOf, explain, nameOf, propertiesOf, releaseOf } from "../connection";
import type { RconSettings } from "../connection";
import { localFiles, type ServerFiles } from "../files";
import { detectGame, UnsupportedGame } from "../game/game";
import { openHost, type Host } from "../host";
import { localGameFiles } from "../host/game-files";
import { lockChecks } from "../lock";
import type { HostSettings } from "../options/host";
import type { Timing } from "../pacing";
import type { Check, Outcome } from "./check";
import { cleanUp } from "./clean-up";
import { advancements, dataPack } from "./data-pack";
import { FILE_CHECKS, stateFolder } from "./files";
import { HARMLESS } from "./harmless";
import { Interrupted, Line } from "./line";
import { checksOf, type CheckedModule, type ModuleChecks } from "./module-checks";
import { playerChecks } from "./players";
import { attempt, Runner } from "./runner";
import { scratchOf } from "./scratch";
import type { Asking } from "./volunteer";
import { WORLD_CHECKS } from "./world";

const CONNECTION = "connection";

export interface Inspection {
  settings: HostSettings & RconSettings;
  /** False if the owner named no folder for the bridge's journal. */
  hasStateDir: boolean;
  asking: Asking;
  modules: readonly CheckedModule[];
  /** The modules to check: those that are on, and those that the owner has named. */
  wanted: readonly string[];
  timing: Timing;
  interrupted: AbortSignal;
  onOutcome: (outcome: Outcome) => void;
}

/** The SFTP host's key is compared with the one that the bridge has pinned, but is never pinned. */
const readOnly = (files: ServerFiles | undefined): ServerFiles => ({
  read: async (name, maxBytes) => (await files?.read(name, maxBytes)) ?? null,
  write: () => Promise.resolve(),
  remove: () => Promise.resolve(),
});

/** One run of `bridge check`. Whatever goes wrong, every check ends with an outcome. */
export class Inspector {
  readonly outcomes: Outcome[] = [];
  host?: Host;
  line?: Line;
  private readonly players;
  private readonly ofModules: ModuleChecks[];

  constructor(private readonly given: Inspection) {
    const { asking, modules, wanted, hasStateDir, settings } = given;
    this.players = playerChecks(asking);
    this.ofModules = checksOf(modules, wanted, {
      server: () => this.host?.server,
      state: hasStateDir ? localFiles(settings.stateDir) : undefined,
      volunteer: this.players.volunteer,
    });
  }

  async run(): Promise<void> {
    const { settings, interrupted } = this.given;
    const inGame = [...HARMLESS, ...WORLD_CHECKS, dataPack, ...this.players.checks, advancements];
    inGame.push(...this.ofModules.flatMap(({ checks }) => checks));
    const last = cleanUp([this.players.release, ...this.ofModules.map((one) => one.cleanUp)]);
    try {
      await this.checkGame(inGame, last);
    } catch (error) {
      const { host, port } = this.line?.address ?? {};
      const { detail } = explain(error, `${host}:${port}`, settings);
      const id = this.outcomes.length === 0 ? CONNECTION : "connection_kept";
      const evidence = error instanceof UnsupportedGame ? this.line?.exchanges.slice(-1) : [];
      const breaks = "anything in the game";
      if (!(error instanceof Interrupted))
        this.add({ id, result: "failed", finding: detail, evidence, breaks });
    }
    const why = interrupted.aborted ? "The check was interrupted." : "The game cannot be checked.";
    for (const id of [CONNECTION, ...[...inGame, last].map(({ id }) => id)])
      if (!this.outcomes.some((one) => one.id === id)) this.skip(id, why);
    await this.checkFiles();
  }

  close(): void {
    this.line?.close();
    this.host?.close?.();
  }

  private add(outcome: Outcome): void {
    this.outcomes.push(outcome);
    this.given.onOutcome(outcome);
  }

  private skip(id: string, finding: string): void {
    this.add({ id, result: "skipped", finding });
  }

  private async checkGame(checks: Check[], last: Check): Promise<void> {
    const { settings, hasStateDir, timing, interrupted } = this.given;
    const state = readOnly(hasStateDir ? localFiles(settings.stateDir) : undefined);
    const host = (this.host = await openHost(settings, { timing, state, log: () => {} }));
    const address = addressOf(await propertiesOf(host), settings);
    const line = (this.line = new Line(address, timing.replyMs));
    Object.assign(line, { interrupted, sender: CONNECTION });
    const lock = await lockChecks(`${address.host}:${address.port}`);
    try {
      const game = await detectGame(await line.connect());
      const finding = `Signed in to ${nameOf(await releaseOf(host, game.dialect))} through RCON.`;
      this.add({ id: CONNECTION, result: "passed", finding });
      const runner = new Runner(line, game, scratchOf("check"));
      try {
        await runner.sweep();
        for (const check of checks) this.add(await runner.run(check));
      } finally {
        Object.assign(line, { interrupted: undefined, sender: last.id });
        await runner.sweep();
        this.add(await runner.run(last));
      }
    } finally {
      await lock.release();
    }
  }

  private async checkFiles(): Promise<void> {
    const { settings, hasStateDir, interrupted } = this.given;
    const state = hasStateDir ? localGameFiles(settings.stateDir) : undefined;
    const server = this.host?.trouble?.() ? undefined : this.host?.server;
    const noServer =
      this.host?.fileAccess === "none"
        ? "The server's files are out of reach: give --server-dir or --sftp."
        : "The server's folder cannot be read.";
    for (const check of [...FILE_CHECKS, stateFolder]) {
      const isOwn = check === stateFolder && settings.stateDir !== settings.serverDir;
      const files = isOwn ? state : server;
      if (interrupted.aborted) this.skip(check.id, "The check was interrupted.");
      else if (files) this.add(await attempt(check, files));
      else this.skip(check.id, isOwn ? "No --state-dir was given." : noServer);
    }
  }
}
