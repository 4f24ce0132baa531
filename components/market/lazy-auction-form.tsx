"use client";

import { lazy, Suspense } from "react";
import type { Dealing } from "./offer-forms";

const Form = lazy(async () => ({ default: (await import("./auction-form")).AuctionForm }));

/** Few visits to the vault start an auction, so its form is loaded only when its dialog opens. */
export function LazyAuctionForm({ dealing }: { dealing: Dealing }) {
  return (
    <Suspense fallback={<div aria-busy className="h-96" />}>
      <Form dealing={dealing} />
    </Suspense>
  );
}
