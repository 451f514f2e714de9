import { GAME_IDS, type GameId, games } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { CardFan } from '../design/card-fan.js';
import { Segments } from '../design/segments.js';
import { introductions } from '../games/introductions.js';
import './host-dialog.css';

const CHOICES = GAME_IDS.map(
  (game) =>
    [
      game,
      <>
        <CardFan cards={introductions[game].emblem} />
        {games[game].title}
      </>,
    ] as const,
);

/** The head of a host's form. */
export const GameChoice = (props: { value: GameId; onChange: (game: GameId) => void }) => (
  <Segments legend={t`Game`} className="host__games" options={CHOICES} {...props} />
);
