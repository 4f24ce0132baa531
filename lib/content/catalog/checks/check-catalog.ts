import { scopeOfEntries, type Entries } from "../build-catalog";
import type { Catalog } from "../catalog";
import type { Finding, Place } from "../finding";
import { Damage } from "./damage";
import { checkChances, checkPools } from "./draws";
import { checkEconomy } from "./economy";
import { checkEvents } from "./events";
import { checkIdleSettings } from "./idle-settings";
import { checkGameIds, checkReferences } from "./references";
import { checkRewards } from "./rewards";
import { checkTags } from "./tags";
import { checkTimeZone } from "./time-zone";
import { checkTranslations } from "./translations";

/**
 * Runs the checks that compare entries with one another. `faulty` lists the places that already
 * have an error, so that the consequences of those errors are not reported as well.
 */
export function checkCatalog(entries: Entries, draft: Catalog, faulty: Iterable<Place>): Finding[] {
  const damage = new Damage();
  for (const place of faulty) damage.add(place);
  const sound = (...checks: Iterable<Finding>[]) =>
    checks.flatMap((findings) => [...findings].filter((finding) => !damage.explains(finding)));

  const scope = scopeOfEntries(entries);
  const causes = sound(
    checkReferences(entries),
    checkGameIds(entries, scope),
    checkTags(draft, scope),
    checkChances(draft),
  );
  for (const { severity, place } of causes) if (severity === "error") damage.add(place);
  damage.spreadToGroups(draft);
  return causes.concat(
    sound(
      checkPools(draft),
      checkEconomy(draft),
      checkEvents(entries, draft),
      checkRewards(draft, scope),
      checkIdleSettings(draft),
      checkTimeZone(draft),
      checkTranslations(draft),
    ),
  );
}
