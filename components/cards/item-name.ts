import { textOf } from "@/components/ui/styled-text";
import type { ItemView } from "./item-view";

/** An item's name in plain text, for a button's label: "2 × Cow (Holo)". */
export const itemName = ({ name, note, holo }: ItemView, holoLabel: string, amount = 1): string => {
  const aside = holo ? holoLabel : note;
  return `${amount > 1 ? `${amount} × ` : ""}${textOf(name)}${aside ? ` (${aside})` : ""}`;
};
