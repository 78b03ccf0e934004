/** localStorage that never throws: what it will not take waits in memory. */
export class Shelf {
  readonly #storage: Storage | undefined;
  /** Each with the stored text that it was meant to replace. */
  readonly #waiting = new Map<string, { text: string; replaces: string | null }>();

  /** Without `open` it lives in memory. */
  constructor(open?: () => Storage) {
    try {
      this.#storage = open?.() ?? undefined;
    } catch {
      // Blocked by a setting or a sandbox. Every write will say so.
    }
  }

  get(key: string): string | null {
    const stored = this.#stored(key);
    // Another tab may have had more luck since.
    if (this.#waiting.get(key)?.replaces !== stored) this.#waiting.delete(key);
    return this.#waiting.get(key)?.text ?? stored;
  }

  /** Returns whether the storage took it. */
  store(key: string, text: string): boolean {
    try {
      if (!this.#storage) return false;
      this.#storage.setItem(key, text);
      this.#waiting.delete(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Keeps it in memory, until `flush` succeeds. */
  hold(key: string, text: string): void {
    this.#waiting.set(key, { text, replaces: this.#stored(key) });
  }

  /** Returns whether nothing waits under this key any more. */
  flush(key: string): boolean {
    const text = this.get(key);
    return text === null || !this.#waiting.has(key) || this.store(key, text);
  }

  /** For when there is no room for both. If it fails all the same, the other stays. */
  flushInsteadOf(key: string, other: string): boolean {
    const text = this.#stored(other);
    if (text === null) return false;
    this.remove(other);
    if (this.flush(key)) return true;
    this.store(other, text);
    return false;
  }

  remove(key: string): void {
    this.#waiting.delete(key);
    try {
      this.#storage?.removeItem(key);
    } catch {
      // Then it was never stored either.
    }
  }

  waitingKeys(): string[] {
    return [...this.#waiting.keys()];
  }

  keys(): string[] {
    try {
      return [...new Set([...Object.keys(this.#storage ?? {}), ...this.#waiting.keys()])];
    } catch {
      return this.waitingKeys();
    }
  }

  #stored(key: string): string | null {
    try {
      return this.#storage?.getItem(key) ?? null;
    } catch {
      return null;
    }
  }
}
