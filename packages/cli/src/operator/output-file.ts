import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** Refuses, before any work is done, a path that can't or shouldn't be written. */
export function checkOutputPath(path: string, force: boolean | undefined): void {
  if (!existsSync(dirname(path))) throw new Error(`There is no folder ${dirname(path)}.`);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new Error(`${path} is not a regular file. Name the file to write.`);
  if (found && !force) throw new Error(`${path} exists. Choose another name, or add --force to replace it.`);
}
