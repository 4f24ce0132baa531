import { BinderOverview } from "@/components/binder/binder-overview";
import { openBinder } from "@/components/binder/open-binder";
import { titled } from "@/components/shell/titled";
import { flagParam, type SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("binder.mine");

export default async function MyBinderPage({ searchParams }: { searchParams: SearchParams }) {
  const { handle } = await playerOrSignIn();
  const holo = flagParam.parse((await searchParams).holo);
  return <BinderOverview binder={await openBinder(handle, holo)} />;
}
