import type { ArtChange } from "@/lib/content/catalog/art-reference";
import type { FileKey } from "@/lib/content/config/file-names";

export type SkipReason =
  | "file_too_large"
  | "not_text"
  | "twin_file"
  | "other_folder"
  | "several_folders"
  | "invalid_yaml"
  | "too_many_items"
  | "invalid_image"
  | "image_too_large"
  | "missing_texture"
  | "unknown_item"
  | "ambiguous_item"
  | "ambiguous_image"
  | "altered_image"
  | "unmatched_image"
  | "unknown_file";

export interface Skipped {
  /** A path, or the id of what got no picture. */
  subject: string;
  reason: SkipReason;
  detail?: string;
}

export interface FoundFile {
  name: FileKey;
  path: string;
  text: string;
}

export interface FoundPicture extends ArtChange {
  path: string;
  /** What the key holds without this import. */
  replaces: string | null;
}

/** What an import found. The draft changes only once the admin has seen it. */
export interface ImportReport {
  files: FoundFile[];
  pictures: FoundPicture[];
  /** Pictures that the config names already, now stored on this site. */
  restored: number;
  skipped: Skipped[];
}
