import { OTHER_PICTURE } from "@/lib/admin/import-export/report";

export interface Picked {
  path: string;
  file: File;
}

export const picked = (file: File): Picked => ({ path: file.name, file });

/**
 * Only these files are uploaded. A plugin's folder also holds its database, which is not needed.
 */
const USEFUL = /\.(ya?ml(\.txt)?|png|jpe?g|webp|gif|json|mcmeta)$/i;

/** A picture that the site cannot read is sent empty, so that the review still names it. */
function inFolder(path: string, file: File): Picked[] {
  if (OTHER_PICTURE.test(path)) return [{ path, file: new File([], file.name) }];
  return USEFUL.test(path) ? [{ path, file }] : [];
}

export const pickedInFolder = (files: File[]): Picked[] =>
  files.flatMap((file) => inFolder(file.webkitRelativePath, file));

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((give, fail) =>
      reader.readEntries(give, fail),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isDirectory) {
    const children = await childrenOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(children.map(filesUnder))).flat();
  }
  if (!USEFUL.test(entry.name) && !OTHER_PICTURE.test(entry.name)) return [];
  const file = await new Promise<File>((give, fail) =>
    (entry as FileSystemFileEntry).file(give, fail),
  );
  return inFolder(entry.fullPath.slice(1), file);
}

/**
 * Lists dropped files, including those in dropped folders. Call it during the drop event, because
 * the browser empties `items` afterwards.
 */
export async function droppedFiles(items: DataTransferItemList): Promise<Picked[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [picked(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
