import { onTestFinished } from 'vitest';
import { removeFolder, scratchFolder } from './command.ts';

/** A scratch folder that lasts for one test. */
export function folderWith(files = {}, copyOf?) {
  const root = scratchFolder(files, copyOf);
  onTestFinished(() => removeFolder(root));
  return root;
}
