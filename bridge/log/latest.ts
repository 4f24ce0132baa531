import { chunksOf, type OpenFile } from "../host/game-files";
import { TradeLines, type TradeLine } from "./trade-lines";

/**
 * Returns a function that reads the new trades in `latest.log`. Lines that it misses in a rotation
 * are found later in the archive. A line that is read twice has the same id both times.
 */
export function followLatest(plugin: string) {
  let lines = new TradeLines(plugin);
  let unsent: TradeLine[] = [];
  return async (file: OpenFile, onTrades: (trades: TradeLine[]) => Promise<void>) => {
    const isSame =
      file.size >= lines.offset && lines.head.equals(await file.read(0, lines.head.length));
    if (!isSame) [lines, unsent] = [new TradeLines(plugin), []];
    await onTrades(unsent);
    for await (const chunk of chunksOf(file, lines.offset))
      await onTrades((unsent = lines.feed(chunk)));
    unsent = [];
  };
}
