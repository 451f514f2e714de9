import { GAME_IDS, type GameId, games } from '@baize/rules';
import { Link } from 'wouter';
import { Page, PageHead } from '../frame/page.js';
import { PlayButton } from '../hosting/play-button.js';
import { BOTH_GAMES } from './both-games.js';
import { CONTEST_CHAPTERS } from './contests.js';
import { Fairness } from './fairness.js';
import type { Chapter } from './presentation.js';
import { presentations } from './presentations.js';
import { RulesGuide } from './rules-guide.js';
import './rules-page.css';

export const TOPICS = [...GAME_IDS, 'contests', 'fairness'] as const;
type Topic = (typeof TOPICS)[number];

const titleOf = (topic: Topic) =>
  topic === 'fairness' ? 'A fair deal' : topic === 'contests' ? 'Contests' : games[topic].title;

export function RulesPage({ topic }: { topic: Topic }) {
  return (
    <Page title={`Rules: ${titleOf(topic)}`} narrow>
      <nav className="topics" aria-label="Rules">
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

function GameRules({ game }: { game: GameId }) {
  const { pitch, chapters } = presentations[game];
  return (
    <>
      <PageHead heading={games[game].title} lead={pitch} />
      <div className="panel rules-summary">
        <RulesGuide game={game} />
        <PlayButton game={game} />
      </div>
      <p className="soft">
        The full rules follow. Those marked <HouseTag /> are points that the game’s original description
        leaves open, and that Baize has settled.
      </p>
      {[...chapters, ...BOTH_GAMES].map((chapter) => (
        <RulesChapter key={chapter.heading} {...chapter} />
      ))}
    </>
  );
}

const ContestRules = () => (
  <>
    <PageHead heading="Contests" lead="One code, equal stacks, a finish and a winner." />
    {CONTEST_CHAPTERS.map((chapter) => (
      <RulesChapter key={chapter.heading} {...chapter} />
    ))}
  </>
);

const HouseTag = () => <span className="tag">house rule</span>;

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
