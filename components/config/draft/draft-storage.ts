import { z } from "zod";

const unsavedSchema = z.object({
  /** The site's revision that the text builds on. */
  after: z.string(),
  /** The revisions sent since then. The site may have one of them, although no answer came. */
  sent: z.array(z.string()),
  text: z.string().nullable(),
});

export type Unsaved = z.output<typeof unsavedSchema>;

export const newName = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Keeps what a tab has not yet saved on the site in the browser's local storage, which may be full
 * or turned off. Each tab writes under a key of its own.
 */
export class DraftStorage {
  private readonly prefix: string;
  private readonly key: string;
  /** The key that the unsaved text was found under, until it is safe under this tab's own. */
  private inherited: string | undefined;

  constructor(account: string) {
    this.prefix = `classeur-draft-${account}`;
    this.key = `${this.prefix}/${newName()}`;
  }

  concerns({ key }: StorageEvent): boolean {
    return key?.startsWith(this.prefix) ?? false;
  }

  /** Finds what an earlier page left unsaved. If several did, the others wait for their turn. */
  inherit(): Unsaved | undefined {
    try {
      this.inherited = Object.keys(localStorage).find((key) => key.startsWith(this.prefix));
      const text = this.inherited && localStorage.getItem(this.inherited);
      if (!text) return undefined;
      // Releases that kept drafts only in the browser wrote the bare text under the prefix.
      if (this.inherited === this.prefix) return { after: "", sent: [], text };
      return unsavedSchema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  /** Returns whether the browser kept it. */
  write(unsaved: Unsaved | null): boolean {
    try {
      if (unsaved) localStorage.setItem(this.key, JSON.stringify(unsaved));
      else localStorage.removeItem(this.key);
      if (this.inherited) localStorage.removeItem(this.inherited);
      this.inherited = undefined;
      return true;
    } catch {
      return unsaved === null;
    }
  }
}
