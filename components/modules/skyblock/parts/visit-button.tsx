import { Footprints } from "lucide-react";
import { isBanned, type NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { CommandButton, Link } from "@/module-kit/ui";
import { leaveSky, visit } from "../actions";
import { skyContext } from "../context";

/** The way to an island, or the reason why the viewer has none. */
export async function VisitButton({ island }: { island: NamedIsland }) {
  const { db, t, viewer, me, own, outage } = await skyContext();
  if (own?.island.id === island.id)
    return (
      <Link href="/skyblock" className="button button-primary">
        {t("skyblock.pages.tabs.island")}
      </Link>
    );
  const isBarred = me && (await isBanned(db, island.id, me.uuid));
  // Staff may be allowed in all the same, so they keep the button.
  if ((isBarred || !island.isOpen) && !viewer?.account)
    return <p className="w-full font-bold">{t(`failure.sky_${isBarred ? "banned" : "closed"}`)}</p>;
  if (!me)
    return (
      <Link href="/login" className="button button-primary">
        {t("skyblock.pages.travel.signIn")}
      </Link>
    );
  return (
    <>
      <CommandButton
        action={visit}
        input={{ island: island.id }}
        className="button-primary"
        isDisabled={outage !== null}
      >
        <Footprints size={16} /> {t("skyblock.pages.travel.visit")}
      </CommandButton>
      {/* A member has this button on the page that manages their island. */}
      {!own && (
        <CommandButton
          action={leaveSky}
          input={{}}
          isDisabled={outage !== null}
          className="order-1"
        >
          {t("skyblock.pages.travel.leave")}
        </CommandButton>
      )}
    </>
  );
}
