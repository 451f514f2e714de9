import { BOT_LANGUAGES, BOT_MAX, type BotLanguage, type SavedBot } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Field, Form, type Typed } from '../design/form.js';
import { Icon } from '../design/icon.js';
import { Name } from '../design/name.js';
import { Awaited, Notice } from '../design/notice.js';
import { Segments } from '../design/segments.js';
import { formatWhen } from '../design/when.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { introductions, OFFERED_GAMES } from '../games/introductions.js';
import { freshSeed } from '../sandbox/league.js';
import { requireAccount, useRoom } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import { BotPage } from './bot-page.js';
import { LANGUAGE_NAMES, starterFor } from './languages.js';
import './workshop.css';

export function WorkshopPage({ botId }: { botId: string | undefined }) {
  const { token } = useRoom();
  if (botId && token) return <BotPage key={botId} id={botId} />;
  return (
    <Page title={t`Bot workshop`}>
      <PageHead
        heading={t`Bot workshop`}
        lead={t`Write a program that plays cards, and see how it does. It runs in your browser.`}
      />
      <div className="page__columns page__columns--even">
        <NewBot />
        <OwnBots isKnown={!!token} />
      </div>
    </Page>
  );
}

function NewBot() {
  const [, navigate] = useLocation();
  const [game, setGame] = useState(OFFERED_GAMES[0]);
  const [language, setLanguage] = useState<BotLanguage>('javascript');
  async function create(typed: Typed) {
    const room = await requireAccount();
    if (!room) return;
    const name = typed('name').trim() || t`My bot`;
    const code = starterFor(game, language);
    const { id } = await room.request('POST /api/me/bots/save', {
      id: freshSeed(),
      name,
      game,
      language,
      code,
      keep: true,
    });
    navigate(`/bots/${id}`);
  }
  return (
    <Section title={t`A new bot`}>
      <Form action={t`Start from a working bot`} onSubmit={create}>
        <Segments
          titled
          legend={t`Game`}
          options={OFFERED_GAMES.map((id) => [id, introductions[id].title()] as const)}
          value={game}
          onChange={setGame}
        />
        <div>
          <Segments
            titled
            legend={t`Programming language`}
            options={BOT_LANGUAGES.map((id) => [id, LANGUAGE_NAMES[id]] as const)}
            value={language}
            onChange={setLanguage}
          />
          {language === 'python' && (
            <small className="soft">{t`This is MicroPython: Python 3 with a small library that has math, random and json, but no NumPy.`}</small>
          )}
        </div>
        <Field
          label={t`The bot’s name`}
          name="name"
          dir="auto"
          autoComplete="off"
          maxLength={BOT_MAX.name}
          placeholder={t`My bot`}
        />
      </Form>
    </Section>
  );
}

function OwnBots({ isKnown }: { isKnown: boolean }) {
  const answer = useAnswer('GET /api/me/bots', isKnown ? {} : null);
  const bots = isKnown ? answer.data?.bots : [];
  return (
    <Section title={t`Your bots`}>
      {!bots ? (
        <Awaited {...answer} />
      ) : bots.length === 0 ? (
        <Notice icon="bot">
          <p>
            {plural(BOT_MAX.bots, {
              one: 'None yet. Your account can keep # bot.',
              other: 'None yet. Your account can keep # bots.',
            })}
          </p>
        </Notice>
      ) : (
        <ul className="rows">
          {bots.map((bot) => (
            <BotRow key={bot.id} {...bot} />
          ))}
        </ul>
      )}
    </Section>
  );
}

const BotRow = ({ id, name, game, language, updatedAt, handedInAt }: SavedBot) => (
  <li>
    <Link href={`/bots/${id}`} className="bot-row">
      <Icon name="bot" size={24} />
      <span>
        <b>
          <Name oneLine>{name}</Name>
        </b>
        <small>
          {[introductions[game].title(), LANGUAGE_NAMES[language], formatWhen(updatedAt)].join(' · ')}
        </small>
      </span>
      {handedInAt && <span className="tag">{t`Handed in`}</span>}
    </Link>
  </li>
);
