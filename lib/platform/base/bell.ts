/** Lets one waiter sleep until it is rung. A ring while nobody waits makes the next wait return. */
export class Bell {
  private isRung = false;
  private wake = () => {};

  readonly ring = (): void => {
    this.isRung = true;
    this.wake();
  };

  /** Waits until the bell rings, `ms` have passed, or `signal` aborts. */
  async wait(ms: number, signal?: AbortSignal): Promise<void> {
    if (!this.isRung && !signal?.aborted) {
      const timer = setTimeout(this.ring, ms);
      signal?.addEventListener("abort", this.ring);
      await new Promise<void>((resolve) => (this.wake = resolve));
      signal?.removeEventListener("abort", this.ring);
      clearTimeout(timer);
    }
    this.isRung = false;
  }
}
