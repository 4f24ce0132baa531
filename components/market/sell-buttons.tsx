import { useTranslations } from "next-intl";
import { DialogButton } from "@/components/ui/dialog";
import { Messages } from "@/components/ui/messages";
import { FillForm } from "./fill-form";
import { LazyAuctionForm } from "./lazy-auction-form";
import type { Dealing } from "./offer-forms";
import { SellForm } from "./sell-form";

/** The ways to sell an item, shown only while the player's vault holds it. */
export function SellButtons({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const auction = useTranslations("auctionForm")("title");
  if (dealing.held === 0) return null;
  const isWanted = Object.values(dealing.markets).some(({ book }) => book.length > 0);
  return (
    <>
      <DialogButton text={t("sellTitle")} title={t("sellTitle")} className="button-primary">
        <SellForm dealing={dealing} />
      </DialogButton>
      {isWanted && (
        <DialogButton text={t("fillTitle")} title={t("fillTitle")} className="col-span-full">
          <FillForm dealing={dealing} />
        </DialogButton>
      )}
      <DialogButton text={auction} title={auction}>
        <Messages only={["auctionForm"]}>
          <LazyAuctionForm dealing={dealing} />
        </Messages>
      </DialogButton>
    </>
  );
}
