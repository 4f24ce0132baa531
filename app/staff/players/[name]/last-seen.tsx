import { pageContext } from "@/components/shell/page-context";
import { lastSeen } from "@/lib/core/activity/queries";
import { currentSite } from "@/lib/platform/site/site";

export async function LastSeen({ player }: { player: string }) {
  const [{ t, when }, seen] = await Promise.all([pageContext(), lastSeen(currentSite(), player)]);
  return (
    <dl className="mr-auto flex flex-wrap gap-x-6 gap-y-1 text-sm">
      {(["inGame", "onSite"] as const).map((place) => {
        const at = seen[place];
        return (
          <div key={place} className="flex flex-wrap gap-x-1.5">
            <dt className="text-muted">{t(`staff.lastSeen.${place}`)}</dt>
            <dd className="font-bold">
              {at ? (
                <time dateTime={at.toISOString()}>{when(at)}</time>
              ) : (
                t("staff.lastSeen.unknown")
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
