import { MarketFrame } from "@/components/market/market-frame";
import { ownGameOnly } from "@/components/plugin/own-game-only";
import { titled } from "@/components/shell/titled";

export const generateMetadata = titled("market.title");

export default ownGameOnly("market", MarketFrame);
