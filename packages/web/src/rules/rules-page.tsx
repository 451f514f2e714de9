import { GAME_IDS, type GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Suspense, use } from 'react';
import { Link } from 'wouter';
import { Page, PageHead } from '../frame/page.js';
import { introductions } from '../games/introductions.js';
import { presentations } from '../games/presentations.js';
import type { Chapter } from '../games/rules-text.js';
import { PlayButton } from '../hosting/play-button.js';
import { contestChapters } from './contests.js';
import { everyTable } from './every-table.js';
import { Fairness } from './fairness.js';
import { RulesGuide } from './rules-guide.js';
import './rules-page.css';

export const TOPICS = [...GAME_IDS, 'contests', 'fairness'] as const;
type Topic = (typeof TOPICS)[number];

const titleOf = (topic: Topic) =>
  topic === 'fairness' ? t`A fair deal` : topic === 'contests' ? t`Contests` : introductions[topic].title();

export function RulesPage({ topic }: { topic: Topic }) {
  const title = titleOf(topic);
  return (
    <Page title={t`Rules: ${title}`} narrow>
      <nav className="topics" aria-label={t`Rules`}>
        {TOPICS.map((other) => (
          <Link key={other} href={`/rules/${other}`} aria-current={other === topic ? 'page' : undefined}>
            {titleOf(other)}
          </Link>
        ))}
      </nav>
      {topic === 'fairness' ? (
        <Fairness />
      ) : topic === 'contests' ? (
        <ContestRules />
      ) : (
        <GameRules game={topic} />
      )}
    </Page>
  );
}

const loaded: Partial<Record<GameId, Promise<{ chapters: () => Chapter[] }>>> = {};

function GameChapters({ game }: { game: GameId }) {
  const { chapters } = use((loaded[game] ??= presentations[game].loadRules()));
  return [...chapters(), ...everyTable()].map((chapter) => (
    <RulesChapter key={chapter.heading} {...chapter} />
  ));
}

function GameRules({ game }: { game: GameId }) {
  return (
    <>
      <PageHead heading={introductions[game].title()} lead={introductions[game].pitch()} />
      <div className="panel rules-summary">
        <RulesGuide game={game} />
        <PlayButton game={game} />
      </div>
      <p className="soft">
        <Trans>
          The full rules follow. Those marked <HouseTag /> are points that the game’s original description
          leaves open, and that Baize has settled.
        </Trans>
      </p>
      <Suspense>
        <GameChapters game={game} />
      </Suspense>
    </>
  );
}

const ContestRules = () => (
  <>
    <PageHead heading={t`Contests`} lead={t`One code, equal stacks, a finish and a winner.`} />
    {contestChapters().map((chapter) => (
      <RulesChapter key={chapter.heading} {...chapter} />
    ))}
  </>
);

const HouseTag = () => <span className="tag">{t`house rule`}</span>;

function RulesChapter({ heading, rules }: Chapter) {
  return (
    <section className="chapter">
      <h2>{heading}</h2>
      <ul>
        {rules.map((rule, index) => (
          <li key={index}>
            {typeof rule === 'string' ? (
              rule
            ) : (
              <>
                {rule.house} <HouseTag />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
