import { isChanged, storeDraft, type Draft } from "@/lib/content/config/draft";

const TYPING_DELAY_MS = 400;

/** Keeps a draft in the browser's local storage, which may be full or turned off. */
export class DraftStorage {
  private unwritten: Draft | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly key: string,
    private readonly onWritten: (isKept: boolean) => void,
  ) {}

  read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /**
   * Delays the write while the admin types. A large draft is too slow to write at each keystroke.
   */
  write(draft: Draft, isTyping: boolean): void {
    this.unwritten = draft;
    if (isTyping) this.timer ??= setTimeout(() => this.flush(), TYPING_DELAY_MS);
    else this.flush();
  }

  flush(): void {
    const draft = this.unwritten;
    clearTimeout(this.timer);
    [this.unwritten, this.timer] = [null, undefined];
    if (!draft) return;
    try {
      if (isChanged(draft)) localStorage.setItem(this.key, storeDraft(draft));
      else localStorage.removeItem(this.key);
      this.onWritten(true);
    } catch {
      this.onWritten(!isChanged(draft));
    }
  }
}
