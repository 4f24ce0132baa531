import { textOf } from "@/components/ui/styled-text";
import type { ItemView } from "./item-view";

/** An item in plain text, to name a button. A holo is told from its plain card by `holoLabel`. */
export const itemName = ({ name, holo }: ItemView, holoLabel: string, amount = 1): string =>
  `${amount > 1 ? `${amount} × ` : ""}${textOf(name)}${holo ? ` (${holoLabel})` : ""}`;
