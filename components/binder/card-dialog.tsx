"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { replaceQuery } from "@/components/ui/query";

/**
 * The dialog is open while the URL's query names the card, so links to it work and Back closes it.
 */
export function CardDialog({
  id,
  name,
  at,
  children,
}: {
  id: string;
  name: string;
  at: number;
  children: ReactNode;
}) {
  if (useSearchParams().get("card") !== id) return null;
  return (
    <Dialog wide label={name} onClose={() => replaceQuery({ card: null, at })}>
      {children}
    </Dialog>
  );
}
