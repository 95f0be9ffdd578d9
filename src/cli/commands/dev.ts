import { serveLive } from '../../site/standalone/dev.ts';
import type { Diagnostic } from '../../support/diagnostic.ts';
import { printDiagnostics } from '../output.ts';

export default async function dev(root: string, { port, url }: { port: number; url?: string }): Promise<void> {
  const report = (diagnostics: Diagnostic[], summary: string): void => {
    printDiagnostics(diagnostics);
    console.log(summary);
  };
  const address = await serveLive(root, { port, url, report });
  console.log(`Serving ${address} and watching content/. Ctrl-C stops it.`);
}
