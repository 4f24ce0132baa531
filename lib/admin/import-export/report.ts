import type { ArtChange } from "@/lib/content/catalog/art-reference";
import type { FileKey } from "@/lib/content/config/file-names";

/** The formats of picture that the site cannot read. */
export const OTHER_PICTURE = /\.(svg|bmp|tiff?|avif|hei[cf]|psd)$/i;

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
  | "duplicate_image"
  | "too_many_pictures"
  | "unknown_file";

export interface Skipped {
  /** The path of a skipped file, or the id of an entry for which no picture was found. */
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
  /** The art that the entry has before this import, if any. */
  replaces: string | null;
}

/** A stored picture that matches nothing in the config, and could become a card. */
export interface LoosePicture {
  path: string;
  art: string;
}

/** What an import found. The draft changes only after the admin has seen this report. */
export interface ImportReport {
  files: FoundFile[];
  pictures: FoundPicture[];
  loose: LoosePicture[];
  /**
   * How many of the pictures the config already referred to. They are stored with no edit to it.
   */
  restored: number;
  skipped: Skipped[];
}
