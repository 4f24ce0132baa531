import { callRoute } from "@/components/ui/call-route";
import {
  cleanDraft,
  combineDrafts,
  isChanged,
  rebaseDraft,
  restoreDraft,
  storeDraft,
  type Base,
  type Draft,
  type Newer,
} from "@/lib/content/config/draft";
import type { CardSlot } from "@/lib/content/config/edit/cards";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { SavedDraft } from "@/lib/content/config/saved-draft";
import { DraftStorage } from "./draft-storage";
import { DraftSync, type Saving } from "./draft-sync";

const MAX_UNDONE = 100;
const SAME_EDIT_MS = 1500;

/** What became of the admin's changes when the draft moved on to a newer version. */
export interface Merge {
  version: number;
  isOwn: boolean;
  /** True if that version already has all the admin's changes, so nothing is left to publish. */
  isPublished: boolean;
  renumbered: CardSlot[];
}

export interface DraftState {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** A newer version whose changes conflict with the draft's. */
  conflicting: Newer | null;
  /** The outcome of the latest merge. It is cleared when the draft is published. */
  merge: Merge | null;
  saving: Saving;
}

const startingAt = (draft: Draft): Omit<DraftState, "saving"> => ({
  draft,
  past: [],
  future: [],
  conflicting: null,
  merge: null,
});

/** One admin's draft, as one tab holds it. It is saved on the site as it changes. */
export class DraftStore {
  readonly storage: DraftStorage;
  readonly sync: DraftSync;
  private state: DraftState;
  private lastEdit = { topic: "", atMs: 0 };
  private readonly listeners = new Set<() => void>();

  constructor(
    account: string,
    private live: Base,
    saved: SavedDraft,
  ) {
    this.storage = new DraftStorage(account);
    const unsaved = this.storage.inherit();
    const tab = {
      text: () => (isChanged(this.state.draft) ? storeDraft(this.state.draft) : null),
      adopt: (text: string | null) => this.adopt(this.draftOf(text)),
      show: (saving: Saving) => this.show({ saving }),
    };
    this.sync = new DraftSync(tab, this.storage, saved, unsaved);
    this.state = { ...startingAt(this.draftOf((unsaved ?? saved).text)), saving: this.sync.state };
  }

  draftOf(text: string | null): Draft {
    return restoreDraft(text, this.live);
  }

  getState = (): DraftState => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Quick edits on one topic, such as a word typed in a field, are undone together. */
  apply(draft: Draft, topic = ""): void {
    const atMs = performance.now();
    const goesOn =
      topic !== "" && topic === this.lastEdit.topic && atMs - this.lastEdit.atMs < SAME_EDIT_MS;
    const { past } = this.state;
    this.save(
      {
        draft,
        past: goesOn ? past : [...past, this.state.draft].slice(-MAX_UNDONE),
        future: [],
      },
      goesOn,
    );
    this.lastEdit = { topic, atMs };
  }

  undo(): void {
    const { draft, past, future } = this.state;
    const earlier = past.at(-1);
    if (earlier) this.save({ draft: earlier, past: past.slice(0, -1), future: [draft, ...future] });
  }

  redo(): void {
    const {
      draft,
      past,
      future: [later, ...future],
    } = this.state;
    if (later) this.save({ draft: later, past: [...past, draft], future });
  }

  discard(): void {
    const { conflicting, draft } = this.state;
    if (conflicting) this.startFrom(conflicting);
    else this.apply(cleanDraft(draft.base));
  }

  startFrom(live: Base): void {
    this.live = live;
    this.save(startingAt(cleanDraft(live)));
  }

  /**
   * Merges a newer version into the draft. If a file is in conflict and `resolved` has no text for
   * it, the draft stays as it is and the version is recorded as `conflicting`.
   */
  moveOnTo(newer: Newer, resolved?: ConfigTexts): void {
    const { draft, conflicts, renumbered } = rebaseDraft(this.state.draft, newer, resolved);
    const { version, isOwn = false } = newer;
    // Whether to tell the admin about the merge. If they emptied their draft by resolving conflicts
    // in favour of the published side, they must not be told that their changes were published.
    const isTold = isChanged(draft) || (isChanged(this.state.draft) && !resolved);
    const merge = isTold ? { version, isOwn, isPublished: !isChanged(draft), renumbered } : null;
    this.live = newer;
    if (conflicts.length === 0) this.save({ ...startingAt(draft), merge });
    else if (this.state.conflicting?.version !== newer.version) this.show({ conflicting: newer });
  }

  async catchUp(): Promise<void> {
    const known = this.state.draft.base.version;
    const answer = await callRoute<Newer | null>(`/admin/config/live?known=${known}`);
    if (answer.ok && answer.value && this.state.draft.base.version === known)
      this.moveOnTo(answer.value);
  }

  /** Follows the admin's other tabs first, so that a merge starts from their latest changes. */
  async refresh(): Promise<void> {
    await this.sync.exchange();
    await this.catchUp();
  }

  /** The last saved draft that this tab built on or, if that is unknown, the published version. */
  lastShared(): Draft {
    const { base } = this.state.draft;
    const saved = this.sync.savedText ? this.draftOf(this.sync.savedText) : undefined;
    return saved?.base.version === base.version ? saved : cleanDraft(base);
  }

  /** This tab's draft merged with one saved from elsewhere, or undefined if they conflict. */
  combinedWith(rival: Draft): Draft | undefined {
    return combineDrafts(this.state.draft, rival, this.lastShared());
  }

  /** Takes a draft from elsewhere as the admin's own, even if its base is older. */
  take(draft: Draft): void {
    this.apply(draft);
    void this.catchUp();
  }

  /** Undo brings back what the tab had before, as after another admin has discarded the draft. */
  private adopt(draft: Draft): void {
    const { draft: before, past } = this.state;
    const isUndoable = isChanged(before) && before.base.version === draft.base.version;
    this.show({
      ...startingAt(draft),
      past: isUndoable ? [...past, before].slice(-MAX_UNDONE) : [],
    });
  }

  private save(changes: Partial<DraftState> & { draft: Draft }, isTyping = false): void {
    this.lastEdit = { topic: "", atMs: 0 };
    const isCurrent = changes.draft.base.version === this.state.conflicting?.version;
    this.show(isCurrent ? { ...changes, conflicting: null } : changes);
    this.sync.changed(isTyping);
  }

  private show(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes };
    this.listeners.forEach((listener) => listener());
  }
}
