import type { Failure } from '@baize/protocol';
import { NO_SUCH_CONTEST } from '../../contests/stored-contest.js';
import { staffResultsCsv } from '../../queries/contest-results.js';
import type { Services } from '../services.js';
import { Download } from './download.js';

/** A contest's results with real names. It is for staff alone. */
export async function exportContest(
  { store, contests }: Services,
  code: string,
): Promise<Download | Failure> {
  const { state, progress } = await contests.read(code);
  if (!state) return NO_SUCH_CONTEST;
  return new Download(`contest-${code}-names.csv`, await staffResultsCsv(store, state, progress));
}
