import { BinderOverview } from "@/components/binder/binder-overview";
import { binderMetadata, openBinder } from "@/components/binder/open-binder";
import { FollowPlayer } from "@/components/players/follow-player";
import { flagParam, type SearchParams } from "@/components/ui/search-params";

interface Props {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}

const load = async ({ params, searchParams }: Props) =>
  openBinder((await params).name, flagParam.parse((await searchParams).holo));

export const generateMetadata = async (props: Props) => binderMetadata(await load(props));

export default async function PlayerBinderPage(props: Props) {
  return (
    <FollowPlayer params={props.params}>
      <BinderOverview binder={await load(props)} />
    </FollowPlayer>
  );
}
