import { pageContext } from "@/components/shell/page-context";
import { GAME_CHECKS, GAME_FEATURES } from "@/lib/contracts/protocol/game-features";
import type { GameCheckId } from "@/lib/contracts/protocol/game-features";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import { distinct } from "@/lib/platform/base/lists";
import { ToneIcon } from "./state";

const isKnown = (id: string): id is GameCheckId => Object.hasOwn(GAME_CHECKS, id);

/**
 * Says which features the bridge has turned off, and why. A newer bridge may report a check or a
 * feature that this site does not know, which is then shown by its id.
 */
export async function FailedChecks({
  checks,
}: {
  checks: NonNullable<ServerStatus["failedChecks"]>;
}) {
  const { t, format } = await pageContext();
  if (checks.length === 0) return null;
  const off = distinct(checks.flatMap(({ features }) => features));
  const names = off.map((feature) => {
    const known = GAME_FEATURES.find((one) => one === feature);
    return known ? t(`servers.checks.features.${known}`) : feature;
  });
  return (
    <li className="flex gap-2 rounded-lg bg-night px-3 py-2.5 text-sm">
      <ToneIcon tone="bad" />
      <div className="grid min-w-0 gap-2 wrap-anywhere">
        <p className="font-bold">
          {GAME_FEATURES.every((feature) => off.includes(feature))
            ? t("servers.checks.allOff")
            : t("servers.checks.off", { features: format.list(names) })}
        </p>
        {checks.map(({ id, detail }, index) => (
          <details key={index}>
            <summary className="ml-4 cursor-pointer list-outside">
              {isKnown(id)
                ? t(`servers.checks.failures.${id}`)
                : t("servers.checks.unknown", { id })}
            </summary>
            <samp lang="en" className="mt-1 ml-4 block text-xs whitespace-pre-wrap text-muted">
              {id}: {detail}
            </samp>
          </details>
        ))}
        <p className="text-muted">
          {t.rich("servers.checks.next", {
            code: (text) => <code className="inline-block text-ink">{text}</code>,
          })}
        </p>
      </div>
    </li>
  );
}
