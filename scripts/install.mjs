// Installs the dependencies if they are missing or the lock file has changed. It runs before they exist, on
// whatever Node the machine has, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock.json';
const lock = readFileSync('package-lock.json', 'utf8');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  // Standard output belongs to the command that follows.
  execSync('npm ci --include=dev --loglevel=error', { stdio: ['ignore', process.stderr, process.stderr] });
  writeFileSync(STAMP, lock);
}
