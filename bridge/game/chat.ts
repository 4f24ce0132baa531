import type { TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { Game } from "./game";
import { fitLook, inOneStyle, joinRuns, writeJson, writeLine, type Part } from "./text";

const PIECE = /[^]{1,100}/gu;

/** Everyone, a player by UUID, or those within some blocks of a player. */
export type Audience = "everyone" | { uuid: string; radius?: number };

function tellraw(game: Game, audience: Audience, text: string): string {
  if (audience === "everyone") return `tellraw @a ${text}`;
  const { uuid, radius } = audience;
  return radius
    ? game.as(uuid, `tellraw @a[distance=..${radius}] ${text}`, "at @s")
    : game.as(uuid, `tellraw @s ${text}`);
}

const cutUp = ({ runs, ...events }: Part): Part[] =>
  runs.flatMap((run: TextRun) =>
    (run.text.match(PIECE) ?? []).map((text) => ({ ...events, runs: [{ ...run, text }] })),
  );

/**
 * Builds the `tellraw` commands for a line. A line that is too long for RCON loses its gradients.
 * If it is still too long, it is split over several lines.
 */
function commandsFor(game: Game, audience: Audience, parts: Part[]): string[] {
  const write = (line: Part[]) => tellraw(game, audience, writeLine(line, game.dialect));
  const plainer = parts.map((part) => ({ ...part, runs: inOneStyle(part.runs) }));
  const whole = [parts, plainer].map(write).find((command) => game.fits(command));
  if (whole) return [whole];
  const lines: Part[][] = [];
  for (const piece of plainer.flatMap(cutUp)) {
    const last = lines.at(-1);
    if (last && game.fits(write([...last, piece]))) last.push(piece);
    else lines.push([game.fits(write([piece])) ? piece : { runs: piece.runs }]);
  }
  return lines.map(write);
}

export async function tell(game: Game, audience: Audience, parts: Part[]): Promise<void> {
  await tellLines(game, audience, [parts]);
}

/** The lines also reach a player who is on the death screen. */
export async function tellLines(game: Game, audience: Audience, lines: Part[][]): Promise<void> {
  if (lines.length === 0) return;
  const reached =
    audience === "everyone" ? audience : { ...audience, uuid: await game.reach(audience.uuid) };
  for (const command of lines.flatMap((parts) => commandsFor(game, reached, parts)))
    await game.run(command);
}

export async function showTitle(game: Game, uuid: string, title: string, subtitle: string) {
  if (!title && !subtitle) return;
  // Send the subtitle first, because the game only shows it when the next title arrives.
  for (const [kind, markup] of Object.entries({ subtitle, title })) {
    const write = ([runs = []]: TextRun[][]) =>
      game.as(uuid, `title @s ${kind} ${writeJson(joinRuns(runs))}`);
    await game.run(write(fitLook([markup], (lines) => game.fits(write(lines)))));
  }
}

export async function playSound(game: Game, uuid: string, sound: string): Promise<void> {
  if (/^[\w.:/-]{1,100}$/.test(sound))
    await game.run(game.as(uuid, `playsound ${sound.toLowerCase()} player @s`, "at @s"));
}
