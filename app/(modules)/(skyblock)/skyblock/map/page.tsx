import { z } from "zod";
import { SkyFrame } from "@/components/modules/skyblock/frame";
import { SkyMap } from "@/components/modules/skyblock/map/sky-map";
import {
  lenientQuery,
  moduleOrNotFound,
  moduleTitle,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { idField, MAX_SEARCH_LENGTH, MINUTE_MS } from "@/module-kit/shared";
import { FollowTopics, KeepFresh } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("skyblock");

const mapQuery = z.object({
  island: idField.optional(),
  bridge: idField.optional(),
  q: z.string().trim().min(1).max(MAX_SEARCH_LENGTH).optional(),
});

export default async function MapPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const viewer = await visitorOrSignIn();
  const query = lenientQuery(mapQuery, await searchParams);
  return (
    <SkyFrame current="map">
      {/* Some island changes at every save, so the whole map is not followed. */}
      <KeepFresh everyMs={MINUTE_MS} />
      {query.bridge && <FollowTopics topics={[`skyblock/bridge/${query.bridge}`]} />}
      <SkyMap query={query} player={viewer?.player?.uuid} />
    </SkyFrame>
  );
}
