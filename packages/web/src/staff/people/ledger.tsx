import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { Net } from '../../design/chips.js';
import { Awaited } from '../../design/notice.js';
import { formatChips } from '../../design/numbers.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { refresh } from '../../session/answers.js';
import { useAnswer } from '../../session/use-answer.js';
import { Time } from '../time.js';

const REASONS: Record<string, string> = {
  welcome: t`Starting chips`,
  import: t`From the players file`,
  grant: t`Given or taken by staff`,
  correction: t`Balance set`,
  refill: t`Refill`,
  bet: t({ message: 'Bet', context: 'a line in a ledger' }),
  payout: t`Paid out`,
  refund: t`Bet returned`,
  buyIn: t`Bought in at a table`,
  cashOut: t`Stack taken from a table`,
};

const leaves = (balance: string) =>
  t({ message: `leaves ${balance}`, comment: 'The chips that an account had after a transfer' });

/** It is read again when `chips` changes. */
export function Ledger({ id, chips }: { id: string; chips: number }) {
  const paging = usePaging<string>('ledger');
  const answer = useAnswer('GET /api/staff/people/:id/ledger', { id, before: paging.cursor });
  const { data } = answer;
  useEffect(() => void refresh('GET /api/staff/people/:id/ledger'), [chips]);
  return (
    <Section title={t`Ledger`}>
      {!data && <Awaited {...answer} />}
      {data?.lines.length === 0 && (
        <p className="soft">
          {data.next
            ? t`Nothing in this stretch of the ledger. Try Older.`
            : t`The ledger keeps no more of theirs.`}
        </p>
      )}
      <ul className="rows">
        {data?.lines.map(({ at, amount, reason, handId, balance }, index) => (
          <li key={index} className="staff-row">
            <p className="staff-row__text">
              {handId ? (
                <Link href={`/hands/${handId}`}>{REASONS[reason] ?? reason}</Link>
              ) : (
                (REASONS[reason] ?? reason)
              )}
              <small>
                <Time at={at} />
              </small>
            </p>
            <p className="staff-row__figure">
              <Net value={amount} />
              <small>{leaves(formatChips(balance))}</small>
            </p>
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh ? (data?.next ?? null) : null} words={[t`Newer`, t`Older`]} />
    </Section>
  );
}
