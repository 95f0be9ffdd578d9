import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Connect } from 'vite';

/** A page that asks this very server for something would otherwise wait for ever. */
const LONGEST_WAIT_MS = 15_000;

/** Keeps requests and changes apart, so that no page is made partly from one save and partly from the next. */
export class RequestGate {
  private changes = Promise.resolve();
  private readonly answering = new Set<Promise<unknown>>();
  private readonly started = Date.now();
  private count = 0;

  /** Names the content as it stands. A restart gives a new name too. */
  get version(): string {
    return `${this.started}.${this.count}`;
  }

  readonly middleware: Connect.NextHandleFunction = (_request, response, next) => {
    const closed = once(response, 'close');
    void this.settled().then(() => {
      // A reload abandons the request that was waiting.
      if (response.closed) return;
      this.answering.add(closed);
      void closed.finally(() => this.answering.delete(closed));
      // The only header of a page that its scripts can read.
      response.setHeader('Server-Timing', `offprint;desc=${this.version}`);
      next();
    });
  };

  /** Runs `change`, which must not fail, after the requests under way and before any other. */
  change(change: () => Promise<void>): void {
    this.changes = this.changes.then(async () => {
      await Promise.race([Promise.allSettled(this.answering), setTimeout(LONGEST_WAIT_MS, undefined, { ref: false })]);
      this.count++;
      await change();
    });
  }

  async settled(): Promise<void> {
    for (let awaited; awaited !== this.changes;) await (awaited = this.changes);
  }
}
