import { callRoute } from "@/components/ui/call-route";
import type { DraftEnding, SaveAnswer, SavedDraft } from "@/lib/content/config/saved-draft";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { newName, type DraftStorage, type Unsaved } from "./draft-storage";

const ROUTE = "/admin/config/draft";

/** A large draft is too slow to write at each keystroke. */
const KEEP_AFTER_MS = 400;
/** At most 40 saves a minute, which leaves room for uploads within the editor's rate limit. */
const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 5000;

export interface Saving {
  isSaved: boolean;
  /** Why the last save failed. */
  failure: FailureCode | null;
  /** False if the browser's storage refused what the site does not have yet. */
  isKept: boolean;
  /** A draft that another tab or browser saved meanwhile. Nothing is saved until the admin chooses. */
  rival: SavedDraft | null;
  ending: DraftEnding | undefined;
}

interface Tab {
  text(): string | null;
  adopt(text: string | null): void;
  show(saving: Saving): void;
}

/** Keeps one tab's draft and the site's copy in step. Only one request is under way at a time. */
export class DraftSync {
  state: Saving;
  private after: string;
  private sent: string[];
  /** The text of the revision `after`. It is unknown for changes inherited from an earlier page. */
  savedText: string | null | undefined;
  private queue = Promise.resolve();
  private timers: Partial<Record<"keep" | "save", ReturnType<typeof setTimeout>>> = {};
  private isOpen = true;

  constructor(
    private readonly tab: Tab,
    private readonly storage: DraftStorage,
    saved: SavedDraft,
    unsaved: Unsaved | undefined,
  ) {
    [this.after, this.sent] = unsaved ? [unsaved.after, unsaved.sent] : [saved.revision, []];
    this.savedText = unsaved ? undefined : saved.text;
    const { ending } = saved;
    this.state = { isSaved: !unsaved, failure: null, isKept: true, rival: null, ending };
  }

  changed(isTyping: boolean): void {
    if (this.state.isSaved && this.tab.text() === this.savedText) return;
    this.show({ isSaved: false, ending: undefined });
    if (isTyping) this.timers.keep ??= setTimeout(() => this.keep(), KEEP_AFTER_MS);
    else this.keep();
    this.saveIn(SAVE_AFTER_MS);
  }

  /** Puts what is unsaved in the browser's storage at once. */
  keep(): void {
    clearTimeout(this.timers.keep);
    delete this.timers.keep;
    const { after, sent } = this;
    const unsaved = this.state.isSaved ? null : { after, sent, text: this.tab.text() };
    this.show({ isKept: this.storage.write(unsaved) });
  }

  /** Saves what is unsaved, or else asks whether the draft was changed elsewhere. */
  exchange(): Promise<void> {
    clearTimeout(this.timers.save);
    delete this.timers.save;
    const step = () => (this.state.isSaved || this.state.rival ? this.pull() : this.push());
    return (this.queue = this.queue.then(step));
  }

  /** Lets the tab's draft replace the rival, which the admin has now seen. */
  prevail(): void {
    if (this.state.rival) this.buildOn(this.state.rival);
    void this.exchange();
  }

  /** A closed editor makes a last attempt. If that fails, the next page inherits the changes. */
  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    if (isOpen || this.state.isSaved) return;
    this.keep();
    void this.exchange();
  }

  private saveIn(ms: number): void {
    if (this.isOpen) this.timers.save ??= setTimeout(() => void this.exchange(), ms);
  }

  private async pull(): Promise<void> {
    const answer = await callRoute<SaveAnswer>(`${ROUTE}?known=${this.after}`);
    if (answer.ok && answer.value && answer.value.revision !== this.after) this.meet(answer.value);
  }

  private async push(): Promise<void> {
    const [revision, text] = [newName(), this.tab.text()];
    this.sent = [...this.sent, revision];
    this.keep();
    const answer = await callRoute<SaveAnswer>(ROUTE, { after: this.after, revision, text });
    this.show({ failure: answer.ok ? null : answer.code });
    if (answer.ok) this.meet(answer.value ?? { revision, text });
    else if (answer.code !== "body_too_large") this.saveIn(RETRY_AFTER_MS);
  }

  /** Decides between the tab's draft and the site's. The admin is asked only if one would be lost. */
  private meet(saved: SavedDraft): void {
    const { isSaved } = this.state;
    const text = this.tab.text();
    const isOwn = this.sent.includes(saved.revision) || saved.text === text;
    if (isOwn || (!isSaved && saved.text === null)) return this.buildOn(saved);
    if (!isSaved && text !== null) return this.show({ rival: saved });
    this.tab.adopt(saved.text);
    this.buildOn(saved, true);
  }

  private buildOn(saved: SavedDraft, isSaved = this.tab.text() === saved.text): void {
    [this.after, this.savedText, this.sent] = [saved.revision, saved.text, []];
    this.show({ isSaved, failure: null, rival: null, ending: saved.ending });
    this.keep();
    if (!isSaved) this.saveIn(SAVE_AFTER_MS);
  }

  private show(changes: Partial<Saving>): void {
    const names = Object.keys(changes) as (keyof Saving)[];
    if (names.every((name) => changes[name] === this.state[name])) return;
    this.state = { ...this.state, ...changes };
    this.tab.show(this.state);
  }
}
