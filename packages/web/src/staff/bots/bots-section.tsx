import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Link, useSearchParams } from 'wouter';
import { Awaited, Notice } from '../../design/notice.js';
import { Segments } from '../../design/segments.js';
import { Section } from '../../frame/page.js';
import { introductions } from '../../games/introductions.js';
import { useAnswer } from '../../session/use-answer.js';
import { enrolPath } from '../classes/paths.js';
import './bots.css';
import { ClassLeague } from './class-league.js';

const GAMES: GameId[] = ['highlow', 'pontoon', 'holdem'];

/** The teacher's side of the workshop. The class and the game are in the address, so that a reload keeps them. */
export function BotsSection() {
  const { data, error, retry } = useAnswer('GET /api/staff/classes', {});
  const [query, setQuery] = useSearchParams();
  const names = data?.classes.map(({ name }) => name) ?? [];
  const className = names.find((name) => name === query.get('class')) ?? names[0];
  const game = GAMES.find((id) => id === query.get('game')) ?? 'highlow';
  if (className === undefined) {
    return (
      <Section title={t`Pupils’ bots`}>
        {data ? (
          <Notice icon="bot">
            <p>{t`Pupils write bots in the workshop and hand them in to their class. Enrol a class first.`}</p>
            <Link className="button button--primary" href={enrolPath()}>{t`Enrol a class`}</Link>
          </Notice>
        ) : (
          <Awaited error={error} retry={retry} />
        )}
      </Section>
    );
  }

  const choose = (change: Record<string, string>) =>
    setQuery({ class: className, game, ...change }, { replace: true });
  const pickers = (
    <div className="staff-filters">
      <label className="field">
        {t({ message: 'Class', context: 'a group of pupils' })}
        <select value={className} onChange={({ target }) => choose({ class: target.value })}>
          {names.map((name) => (
            <option key={name} value={name} translate="no">
              {name}
            </option>
          ))}
        </select>
      </label>
      <Segments
        legend={t`Game`}
        titled
        options={GAMES.map((id) => [id, introductions[id].title()] as const)}
        value={game}
        onChange={(id) => choose({ game: id })}
      />
    </div>
  );
  return <ClassLeague className={className} game={game} pickers={pickers} />;
}
