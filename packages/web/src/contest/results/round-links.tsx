import type { ContestState } from '@baize/client';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { Section } from '../../frame/page.js';
import { roundPath } from '../paths.js';

export function RoundLinks({ state: { code, round } }: { state: ContestState }) {
  if (round === 0) return null;
  return (
    <Section title="Replays">
      <p className="section__note">Every hand of every table, to replay and check.</p>
      <div className="contest-links">
        {Array.from({ length: round }, (_, index) => (
          <Link key={index} href={roundPath(code, index + 1)} className="button">
            <Icon name="history" /> Round {index + 1}
          </Link>
        ))}
      </div>
    </Section>
  );
}
