import type { ReactNode } from "react";
import { ChosenItem, FillForm, loadDealing, OrderForm } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import type { Asset } from "@/module-kit/shared";
import { loadDetails } from "../item-details";

// The address says which of these dialogs is open, so a page reads the order book of one item only.

interface Props {
  asset: Asset;
  player: string;
}

const titled = (title: string, form: ReactNode) => (
  <>
    <h2 className="mb-3 pr-8 font-sans text-xl font-extrabold">{title}</h2>
    {form}
  </>
);

export async function OrderDialog({ asset, player }: Props) {
  const [{ t }, dealing] = await Promise.all([
    pageContext(),
    loadDealing(asset, player, loadDetails),
  ]);
  const title = t("market.orderTitle");
  return (
    <ChosenItem param="item" asset={asset} name={title}>
      {titled(title, <OrderForm key={asset} dealing={dealing} />)}
    </ChosenItem>
  );
}

export async function FillDialog({ asset, player }: Props) {
  const [{ t }, dealing] = await Promise.all([
    pageContext(),
    loadDealing(asset, player, loadDetails),
  ]);
  const title = t("market.fillTitle");
  return (
    <ChosenItem param="fill" asset={asset} name={dealing.held > 0 ? title : null}>
      {titled(title, <FillForm key={asset} dealing={dealing} />)}
    </ChosenItem>
  );
}
