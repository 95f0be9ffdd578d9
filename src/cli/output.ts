import { formatDiagnostics } from '../project/report.ts';
import type { Diagnostic } from '../support/diagnostic.ts';

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && stream.hasColors();
}

export function printDiagnostics(diagnostics: Diagnostic[], { all }: { all?: boolean } = {}): void {
  process.stderr.write(formatDiagnostics(diagnostics, { all, colour: hasColour(process.stderr) }));
}
