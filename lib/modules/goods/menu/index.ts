import { menuSteps, type ModuleMenu } from "@/module-kit/site";
import { bridgeMessages } from "./bridge-messages";
import { askBridge, toHall, toOwnGoods } from "./buttons";
import { auctions, categories, hall, listings, warnBuyer } from "./hall";
import { wordItems } from "./item-words";
import { fill, order, orders } from "./orders";
import { endOrder, offers, ownListing, ownOrder, takeBack, takeBackInMenu } from "./own-offers";
import { credited, offer, sellAnyway, sellHand, weighPrice } from "./sell";
import { STEPS } from "./steps";
import { received, send, vault, vaultItem } from "./vault";

export const menu: ModuleMenu = {
  ...{ wordItems, vaultItem, warnBuyer, sellHand, bridgeMessages },
  buttons: (visit, place) => [place === "vault" ? toOwnGoods(visit) : toHall(visit)],
  steps: menuSteps(STEPS, {
    hall: { show: hall },
    categories: { show: categories },
    listings: { show: listings },
    auctions: { show: auctions },
    orders: { show: orders },
    order: { show: order },
    fill: { show: fill },
    offers: { show: offers },
    ownListing: { show: ownListing },
    ownOrder: { show: ownOrder },
    cancelListing: { show: takeBackInMenu },
    cancelOrder: { show: endOrder },
    takeBack: { show: takeBack, isBrief: true },
    vault: { show: vault },
    claim: { show: (visit, wanted) => askBridge(visit, "claim", wanted), isBrief: true },
    send: { show: send, isBrief: true },
    deposit: { show: (visit) => askBridge(visit, "deposit", {}), isBrief: true },
    offer: { show: offer, isBrief: true },
    weighPrice: { show: weighPrice, isBrief: true },
    sellAnyway: { show: sellAnyway, isBrief: true },
    credited: { show: credited, isBrief: true, isReport: true },
    received: { show: received, isBrief: true, isReport: true },
  }),
};
