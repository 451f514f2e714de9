import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { positionOf } from '../../games/naming.js';
import { CheckMark } from './check-mark.js';
import { Evidence } from './evidence.js';
import type { FinishedHand } from './last-hand.js';
import { ResultList } from './result-list.js';
import { Seeds } from './seeds.js';

function Finding({ holds, children }: { holds: boolean | null; children: string }) {
  return (
    <li data-holds={holds ?? 'unknown'}>
      <Icon name={holds === null ? 'minus' : holds ? 'check' : 'close'} />
      <span>
        {children} <b>{holds === null ? t`Can’t tell` : holds ? t`Yes` : t`No`}</b>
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
            {t`The deal`} <CheckMark verdict={check.verdict} />
          </h3>
          <Evidence sentences={check.reasons} isGrave={check.verdict === 'failed'} />
          <ul className="findings">
            <Finding holds={check.commitmentMatches}>
              {t`Dealt under the commitment that this tab saw beforehand?`}
            </Finding>
            {positionOf(hand, viewerId) >= 0 && (
              <Finding holds={check.ownSeedUsed}>{t`Shuffled with this tab’s own seed?`}</Finding>
            )}
            <Finding holds={check.cardsFollow}>{t`Cards and payouts follow from the seeds?`}</Finding>
          </ul>
        </>
      ) : (
        <p>{t`This tab was away when the hand ended. The replay checks its record.`}</p>
      )}
      <Seeds
        seeds={[
          [t`Commitment`, hand.commitment],
          [t`Server seed`, hand.result?.serverSeed],
          [t`Your seed`, check?.ownSeed],
        ]}
      />
      <div className="result-details__links">
        <Link className="button" href={`/hands/${hand.id}`}>
          <Icon name="play" /> {t`Replay`}
        </Link>
        <Link href="/rules/fairness">{t`How deals are checked`}</Link>
      </div>
    </div>
  );
}
