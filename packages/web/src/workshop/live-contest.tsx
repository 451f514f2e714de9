import { normalizeContestCode } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Link, useLocation } from 'wouter';
import { Field, Form, type Typed } from '../design/form.js';
import { contestPath } from '../frame/paths.js';
import { introductions } from '../games/introductions.js';
import { usePlayingBot } from '../session/playing-bot.js';
import { useRoom } from '../session/session.js';
import type { Draft } from './draft.js';
import { enterBot } from './live-bot.js';

export function LiveContest({ draft }: { draft: Draft }) {
  const room = useRoom();
  const [, navigate] = useLocation();
  const playing = usePlayingBot();
  async function enter(typed: Typed) {
    const { bot, code } = draft.store.getState();
    const contestCode = normalizeContestCode(typed('code'));
    const { options } = await room.request('GET /api/contests/:code', { code: contestCode });
    const game = introductions[options.game].title();
    if (options.game !== bot.game)
      throw new Error(t`That contest plays ${game}, which is not this bot’s game.`);
    await enterBot(room, { name: bot.name, language: bot.language, code }, contestCode);
    navigate(contestPath(contestCode));
  }
  return (
    <section className="bench__stack">
      <h2>{t`Play a live contest`}</h2>
      {playing ? (
        <Link href={contestPath(playing.code)}>{t`A bot of yours is playing already. Watch it.`}</Link>
      ) : (
        <Form action={t`Enter this bot`} onSubmit={enter}>
          <p className="soft">{t`The bot takes your place, marked as a bot, and plays from this tab while you watch.`}</p>
          <Field
            label={t`Contest code`}
            name="code"
            dir="ltr"
            autoComplete="off"
            autoCapitalize="characters"
            required
          />
        </Form>
      )}
    </section>
  );
}
