/** Tidies up when the process ends. A signal would end it with no such event, so those are made into an exit. */
export function atExit(tidy: () => void): void {
  process.once('exit', tidy);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
}
