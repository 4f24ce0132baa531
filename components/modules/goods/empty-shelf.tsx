import type { ReactNode } from "react";
import { itemAddress } from "@/module-kit/shared";

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
}

/** The core's empty state shows the back of a card, which would promise the wrong thing here. */
export function EmptyShelf({ title, lead, children }: Props) {
  return (
    <div className="grid justify-items-center gap-3 px-2 py-8 text-center">
      <img src={itemAddress("chest")} alt="" className="size-18 opacity-80" />
      <p className="text-xl font-display">{title}</p>
      {lead && <p className="max-w-md text-muted">{lead}</p>}
      {children}
    </div>
  );
}
