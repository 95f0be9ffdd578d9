// Gets a browser for the end-to-end tests, if the machine has none.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

const APT = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium';
const isRoot = process.getuid?.() === 0;
const installers = [
  ...(process.platform === 'linux' ? [isRoot ? APT : `sudo -n sh -c '${APT}'`] : []),
  'playwright install chromium',
];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
if (!findChromium()) {
  console.error('Install Chromium or Chrome, or set CHROME_PATH to one.');
  process.exitCode = 1;
}
