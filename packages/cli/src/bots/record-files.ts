import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HandRecord } from '@baize/rules';

export function makeRecordsFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).some((name) => /^hand-\d+\.json$/.test(name))) {
    throw new Error(`${folder} holds the records of an earlier run. Remove them, or choose another folder.`);
  }
}

/** Gives what saves each hand in that folder. The names sort in the order of play. */
export function recordSaver(folder: string, hands: number): (record: HandRecord) => void {
  const digits = String(hands).length;
  let count = 0;
  return (record) =>
    writeFileSync(
      join(folder, `hand-${String(++count).padStart(digits, '0')}.json`),
      `${JSON.stringify(record)}\n`,
    );
}
