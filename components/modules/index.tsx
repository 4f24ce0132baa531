"use client";

import type { ComponentProps } from "react";
import type { EditorLoaders } from "@/components/config/draft/module-editor";
import { BrowserEditor } from "@/components/config/editor/browser-editor";

/** The registry of editor sections. The browser loads a module's sections only while it is on. */
const EDITORS: EditorLoaders = {
  bingo: () => import("./bingo/editor"),
  durability: () => import("./durability/editor"),
  goods: () => import("./goods/editor"),
  skyblock: () => import("./skyblock/editor"),
};

export const EditorWithModules = (props: Omit<ComponentProps<typeof BrowserEditor>, "loaders">) => (
  <BrowserEditor {...props} loaders={EDITORS} />
);
