import { useMessages } from "next-intl";
import type { Operation } from "@/lib/api/reference/operations";

export const operationPath = (id: string) => `/docs/api/${id}`;

/** Looks up the titles of routes and topics. The id stands in for a missing translation. */
export function useReferenceTitles() {
  const { routes, topics } = useMessages().apiDocs;
  const lookUp = (titles: Record<string, string>) => (id: string) => titles[id] ?? id;
  return { routeTitle: lookUp(routes), topicTitle: lookUp(topics) };
}

export function RouteName({ method, path }: Pick<Operation, "method" | "path">) {
  return (
    <span className="inline-flex min-w-0 items-baseline gap-2 font-mono">
      <span
        className={`badge w-11 shrink-0 justify-center ${method === "GET" ? "text-good" : "text-gold"}`}
      >
        {method}
      </span>
      <span className="text-[0.8125rem] wrap-anywhere">{path}</span>
    </span>
  );
}
