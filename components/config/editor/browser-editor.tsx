import dynamic from "next/dynamic";
import { Suspense, useMemo, type ComponentProps } from "react";
import type { EditedModule, EditorLoaders, ModuleSection } from "../draft/module-editor";
import { Loading } from "../loading";

/** The browser's storage may hold changes that the site lacks, so the server renders nothing. */
const ConfigEditor = dynamic(() => import("./config-editor"), { ssr: false, loading: Loading });

type Props = Omit<ComponentProps<typeof ConfigEditor>, "loading"> & {
  modules: readonly EditedModule[];
  loaders: EditorLoaders;
};

async function loadSections(
  loaders: EditorLoaders,
  owners: EditedModule[],
): Promise<ModuleSection[]> {
  if (typeof window === "undefined") return [];
  await import("../draft/without-eval");
  const loaded = await Promise.all(
    owners.map(async (owner) => ({ owner, editors: (await loaders[owner.id]?.())?.default })),
  );
  return loaded.flatMap(({ owner, editors = [] }) =>
    editors.map((editor, index): ModuleSection => ({
      ...editor,
      owner,
      id: index === 0 ? owner.id : editor.file.name,
      title: editor.title ?? `${owner.id}.module.name`,
    })),
  );
}

export function BrowserEditor({ modules, loaders, ...editor }: Props) {
  // The list is turned into a string because each page refresh brings a new array, which would make
  // `useMemo` load the sections again.
  const listed = JSON.stringify(modules);
  const loading = useMemo(
    () => loadSections(loaders, JSON.parse(listed) as EditedModule[]),
    [loaders, listed],
  );
  return (
    <Suspense fallback={<Loading />}>
      <ConfigEditor {...editor} loading={loading} />
    </Suspense>
  );
}
