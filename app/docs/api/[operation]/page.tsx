import { notFound } from "next/navigation";
import { OperationView } from "@/components/reference/operation-view";
import { RouteMenu } from "@/components/reference/route-menu";
import { findOperation } from "@/lib/api/reference/operations";
import { activeModules } from "@/lib/core/module-api/switches";
import { currentSite } from "@/lib/platform/site/site";

type Props = { params: Promise<{ operation: string }> };

const operationOf = async ({ params }: Props) =>
  findOperation((await params).operation, activeModules(currentSite().db)) ?? notFound();

export async function generateMetadata(props: Props) {
  const { method, path } = await operationOf(props);
  return { title: `${method} ${path}` };
}

export default async function OperationPage(props: Props) {
  const operation = await operationOf(props);
  return (
    <div className="grid grid-cols-1 gap-8 lg:grid-cols-[13rem_minmax(0,1fr)]">
      <RouteMenu current={operation} />
      <OperationView operation={operation} siteUrl={currentSite().siteUrl} />
    </div>
  );
}
