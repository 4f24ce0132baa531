import { notFound } from "next/navigation";
import { BridgeFacts, DeckRules } from "@/components/modules/skyblock/bridges/bridge-facts";
import { BridgeScene } from "@/components/modules/skyblock/bridges/bridge-scene";
import {
  CancelButton,
  ReopenButton,
  ValidateButton,
} from "@/components/modules/skyblock/bridges/site-buttons";
import { faultSentence } from "@/components/modules/skyblock/bridges/state";
import { skyContext } from "@/components/modules/skyblock/context";
import { Gone } from "@/components/modules/skyblock/parts/gone";
import { MapLink } from "@/components/modules/skyblock/parts/links";
import { Note } from "@/components/modules/skyblock/parts/note";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { mapPath } from "@/components/modules/skyblock/paths";
import { BridgePicture } from "@/components/modules/skyblock/pictures";
import { WarBanner } from "@/components/modules/skyblock/war/banner";
import { findBridge, isBeingJudged } from "@/lib/modules/skyblock/bridges/queries";
import { hasExisted } from "@/lib/modules/skyblock/views/given-ids";
import { moduleOrNotFound } from "@/module-kit/pages";
import { idField } from "@/module-kit/shared";

interface Props {
  params: Promise<{ id: string }>;
}

const idIn = async ({ params }: Props) => idField.safeParse((await params).id).data ?? notFound();

export const generateMetadata = (props: Props) =>
  skyTitle(async ({ t }) => t("skyblock.pages.bridges.title", { id: await idIn(props) }));

export default async function BridgePage(props: Props) {
  moduleOrNotFound("skyblock");
  const { db, t } = await skyContext();
  const id = await idIn(props);
  const bridge = await findBridge(db, id);
  if (!bridge && !(await hasExisted(db, "bridge", id))) notFound();
  if (!bridge || bridge.status === "closed") return <Gone what="bridge" />;
  const fault = await faultSentence(bridge);
  return (
    <SkyPage hasOwnTitle topics={[`skyblock/bridge/${id}`]}>
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-2xl max-sm:w-full sm:text-3xl">
          {t("skyblock.pages.bridges.title", { id })}
        </h1>
        <ValidateButton bridge={bridge} />
        <MapLink href={mapPath("bridge", id)} />
      </div>
      <WarBanner />
      <BridgeScene bridge={bridge} />
      <div role="status" className="empty:sr-only">
        {isBeingJudged(bridge) ? (
          <Note tone="waiting">{t("skyblock.pages.bridges.judging")}</Note>
        ) : (
          fault && (
            <Note tone="warning">
              <b className="text-base">{fault}</b>
            </Note>
          )
        )}
      </div>
      <BridgePicture bridge={bridge} />
      <div className="sky-columns lg:grid-cols-2">
        <BridgeFacts bridge={bridge} />
        <DeckRules isValidated={bridge.status === "validated"}>
          <CancelButton bridge={bridge} />
          <ReopenButton bridge={bridge} />
        </DeckRules>
      </div>
    </SkyPage>
  );
}
