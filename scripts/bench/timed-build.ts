// Builds one site in a process of its own, and prints how long each phase took as JSON.
import { join } from 'node:path';
import { loadSite } from '../../src/project/site.ts';
import { Output } from '../../src/site/standalone/output.ts';

export interface Timings {
  seconds: Record<string, number>;
  peakBytes: number;
}

const [root = ''] = process.argv.slice(2);
const seconds: Timings['seconds'] = {};
let current = { phase: 'Starting', since: 0 };

function enter(phase: string): void {
  if (phase === current.phase) return;
  seconds[current.phase] = (performance.now() - current.since) / 1000;
  current = { phase, since: performance.now() };
}

const { buildSite } = await import('../../src/site/standalone/build.ts');
const output = await Output.open(join(root, 'dist'), root);
enter('Reading sources');
const project = await loadSite(root);
await buildSite(project, {
  output,
  url: 'https://example.org/',
  progress: enter,
});
enter('Done');
console.log(JSON.stringify({ seconds, peakBytes: process.resourceUsage().maxRSS * 1024 } satisfies Timings));
