import dynamic from "next/dynamic";
import { Suspense, useMemo, type ComponentProps } from "react";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { EditorLoaders, ModuleSection } from "../draft/module-editor";
import { Loading } from "../loading";

/** The draft is in the browser's storage, so the server has nothing to render. */
const ConfigEditor = dynamic(() => import("./config-editor"), { ssr: false, loading: Loading });

type Props = Omit<ComponentProps<typeof ConfigEditor>, "loading"> & {
  moduleIds: readonly ModuleId[];
  loaders: EditorLoaders;
};

async function loadSections(loaders: EditorLoaders, ids: ModuleId[]): Promise<ModuleSection[]> {
  if (typeof window === "undefined") return [];
  await import("../draft/without-eval");
  const loaded = await Promise.all(
    ids.map(async (id) => ({ id, editors: (await loaders[id]?.())?.default })),
  );
  return loaded.flatMap(({ id, editors = [] }) =>
    editors.map((editor, index): ModuleSection => ({
      ...editor,
      id: index === 0 ? id : editor.file.name,
      title: editor.title ?? `${id}.module.name`,
    })),
  );
}

export function BrowserEditor({ moduleIds, loaders, ...editor }: Props) {
  // The ids are joined into a string because each page refresh brings a new array, which would make
  // `useMemo` load the sections again.
  const ids = moduleIds.join();
  const loading = useMemo(
    () => loadSections(loaders, ids.split(",") as ModuleId[]),
    [loaders, ids],
  );
  return (
    <Suspense fallback={<Loading />}>
      <ConfigEditor {...editor} loading={loading} />
    </Suspense>
  );
}
