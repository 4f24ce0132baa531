import type { ReactNode } from "react";
import { MarketFrame } from "@/components/market/market-frame";
import { ownGameOnly } from "@/components/plugin/own-game-only";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { idField } from "@/lib/contracts/protocol/fields";
import { auctionedAsset } from "@/lib/features/market/auctions/find-auction";

export const generateMetadata = titled("market.title");

const OwnGameOnly = ownGameOnly("market");

interface Props {
  params: Promise<{ id: string }>;
  children: ReactNode;
}

/**
 * An auction's address does not say which market it belongs to. So its page lies outside the
 * market's layout, and has a frame of its own that knows what is for sale.
 */
export default async function LotLayout({ params, children }: Props) {
  const id = idField.safeParse((await params).id).data;
  const { db } = await pageContext();
  const lot = id === undefined ? undefined : await auctionedAsset(db, id);
  return (
    <OwnGameOnly>
      <MarketFrame lot={lot}>
        <Messages only={["auctions"]}>{children}</Messages>
      </MarketFrame>
    </OwnGameOnly>
  );
}
