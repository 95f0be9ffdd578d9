import type { Progress } from '../site/standalone/prerenderer.ts';
import { numeral } from '../support/phrases.ts';

/** A log gets a line this often, and none from a build that is over sooner. */
const [TERMINAL_MS, LOG_MS] = [100, 5000];

/** Shows how far a build has come: on one line of a terminal, or now and then in a log. */
export function progressMeter(stream: NodeJS.WriteStream): { update: Progress; clear: () => void } {
  let shown = { at: performance.now(), phase: '' };
  const clear = (): void => {
    if (stream.isTTY) stream.write('\r\u001B[K');
  };
  const update: Progress = (phase, done, total) => {
    const isDue = performance.now() - shown.at >= (stream.isTTY ? TERMINAL_MS : LOG_MS);
    if (!isDue && !(stream.isTTY && phase !== shown.phase)) return;
    shown = { at: performance.now(), phase };
    clear();
    stream.write(`${phase}${total ? `: ${numeral(done ?? 0)} of ${numeral(total)}` : '…'}${stream.isTTY ? '' : '\n'}`);
  };
  return { update, clear };
}
