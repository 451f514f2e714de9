import type { GameId } from '@baize/rules';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { positionOf } from '../games/naming.js';
import { CheckMark } from './check-mark.js';
import type { FinishedHand } from './last-hand.js';
import { ResultList } from './result-list.js';
import { Seeds } from './seeds.js';

function Finding({ holds, children }: { holds: boolean | null; children: string }) {
  return (
    <li data-holds={holds ?? 'unknown'}>
      <Icon name={holds === null ? 'minus' : holds ? 'check' : 'close'} />
      <span>
        {children} <b>{holds === null ? 'Can’t tell' : holds ? 'Yes' : 'No'}</b>
      </span>
    </li>
  );
}

export function ResultDetails({
  finished: { hand, check },
  game,
  viewerId,
}: {
  finished: FinishedHand;
  game: GameId;
  viewerId: string | null;
}) {
  return (
    <div className="result-details">
      <ResultList game={game} hand={hand} viewerId={viewerId} />
      {check ? (
        <>
          <h3>
            The deal <CheckMark verdict={check.verdict} />
          </h3>
          {check.reasons.length > 0 && <p>{check.reasons.join(' ')}</p>}
          <ul className="findings">
            <Finding holds={check.commitmentMatches}>
              Dealt under the commitment that this tab saw beforehand?
            </Finding>
            {positionOf(hand, viewerId) >= 0 && (
              <Finding holds={check.ownSeedUsed}>Shuffled with this tab’s own seed?</Finding>
            )}
            <Finding holds={check.cardsFollow}>Cards and payouts follow from the seeds?</Finding>
          </ul>
        </>
      ) : (
        <p>This tab was away when the hand ended. The replay checks its record.</p>
      )}
      <Seeds
        seeds={{
          Commitment: hand.commitment,
          'Server seed': hand.result?.serverSeed,
          'Your seed': check?.ownSeed,
        }}
      />
      <div className="result-details__links">
        <Link className="button" href={`/hands/${hand.id}`}>
          <Icon name="play" /> Replay
        </Link>
        <Link href="/rules/fairness">How deals are checked</Link>
      </div>
    </div>
  );
}
