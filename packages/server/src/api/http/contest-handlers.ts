import type { contestRouteSchemas, Failure } from '@baize/protocol';
import { type FullContest, refuse, type RoundProgress, viewContest } from '@baize/rules';
import { NO_SUCH_CONTEST } from '../../contests/stored-contest.js';
import { refusalOfGuess } from '../../limits/code-guesses.js';
import { resultsCsv } from '../../queries/contest-results.js';
import { readSeries } from '../../queries/contest-series.js';
import { readListedContests, readOwnContests, readRound } from '../../queries/contests.js';
import type { Services } from '../services.js';
import { Download } from './download.js';
import { type Handlers, own, readerOf, type Visitor } from './handling.js';

export function contestHandlersFor(node: Services): Pick<Handlers, keyof typeof contestRouteSchemas> {
  const { store, contests, throttles } = node;

  async function withContest<Answer>(
    code: string,
    visitor: Visitor,
    answer: (contest: FullContest, progress: RoundProgress) => Answer | Promise<Answer>,
  ): Promise<Answer | Failure> {
    const asker = { address: visitor.address, accountId: visitor.caller?.account.id ?? null };
    return (
      (await refusalOfGuess(node, code, asker)) ??
      throttles.historyReads.join(readerOf(visitor), async () => {
        const { state, progress } = await contests.read(code);
        return state ? answer(state, progress) : NO_SUCH_CONTEST;
      })
    );
  }

  return {
    'GET /api/contests': ({ offset }) => readListedContests(store, offset),
    'GET /api/me/contests': own(({ account }, { offset }) => readOwnContests(store, account.id, offset)),
    'GET /api/contests/:code': ({ code, offset = 0, limit = Infinity }, visitor) =>
      withContest(code, visitor, (contest, progress) =>
        viewContest(contest, progress, visitor.caller?.account.id ?? null, { offset, limit }),
      ),
    'GET /api/contests/:code/rounds/:round': ({ code, round }, visitor) =>
      withContest(
        code,
        visitor,
        async (contest) =>
          (await readRound(store, contest, round)) ??
          refuse('not_found.round', 'This contest has had no round {round}. Rounds count from 1.', { round }),
      ),
    'GET /api/contests/:code/series': ({ code }, visitor) =>
      withContest(code, visitor, (contest) => readSeries(store, contest, visitor.caller?.account.id ?? null)),
    'GET /api/contests/:code/results.csv': ({ code }, visitor) =>
      withContest(
        code,
        visitor,
        (contest, progress) => new Download(`contest-${code}.csv`, resultsCsv(contest, progress)),
      ),
  };
}
