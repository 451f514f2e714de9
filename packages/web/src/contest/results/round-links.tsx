import type { ContestState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Section } from '../../frame/page.js';
import { roundPath } from '../../frame/paths.js';
import { isKnockout, levelOf } from '../words.js';

export function RoundLinks({ state: { code, round, options } }: { state: ContestState }) {
  if (round === 0) return null;
  return (
    <Section title={t`Replays`}>
      <p className="section__note">{t`Every hand of every table, to replay and check.`}</p>
      <div className="contest-links">
        {Array.from({ length: round }, (_, index) => index + 1).map((number) => (
          <Link key={number} href={roundPath(code, number)} className="button button--small">
            {isKnockout(options) ? levelOf(number) : t`Round ${number}`}
          </Link>
        ))}
      </div>
    </Section>
  );
}
