import type { ReactNode } from "react";
import { MarketFrame, ownGameOnly } from "@/module-kit/market";
import { moduleOrNotFound, moduleTitle } from "@/module-kit/pages";

export const generateMetadata = moduleTitle("goods");

const Market = ownGameOnly("market", MarketFrame);

export default function GoodsMarketLayout({ children }: { children: ReactNode }) {
  moduleOrNotFound("goods");
  return <Market>{children}</Market>;
}
