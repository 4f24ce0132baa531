import { lastTripOf } from "@/lib/modules/skyblock/islands/queries";
import { addMs } from "@/module-kit/shared";
import { KeepFresh, ToneIcon, type Tone } from "@/module-kit/ui";
import { skyContext } from "../context";

/** How long after a trip has lapsed its outcome is still worth telling. */
const TOLD_FOR_MS = 30_000;

const TONES = {
  waiting: "waiting",
  done: "good",
  offline: "warning",
  failed: "bad",
  lapsed: "bad",
} as const satisfies Record<string, Tone>;

/** What became of the viewer's latest teleport, if it led to this island or out of the sky. */
export async function TripNote({ island }: { island: number | null }) {
  const { db, now, t, me } = await skyContext();
  const trip = me && (await lastTripOf(db, me.uuid, now));
  const isTold =
    trip && [island, null].includes(trip.islandId) && addMs(trip.expiresAt, TOLD_FOR_MS) > now;
  return (
    // The element is always there, since a screen reader announces only what changes in one.
    <p role="status" className="flex gap-2 text-sm font-bold empty:sr-only">
      {isTold && (
        <>
          <ToneIcon tone={TONES[trip.result]} />
          {t(`skyblock.pages.trip.${trip.result}`)}
          {/* No signal says that a trip has lapsed. */}
          {trip.result === "waiting" && <KeepFresh />}
        </>
      )}
    </p>
  );
}
