import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { CardFan } from '../design/card-fan.js';
import { Segments } from '../design/segments.js';
import { introductions, OFFERED_GAMES } from '../games/introductions.js';
import './host-dialog.css';

/** The head of a host's form. */
export function GameChoice(props: { value: GameId; onChange: (game: GameId) => void }) {
  const options = OFFERED_GAMES.map((game) => {
    const { emblem, title } = introductions[game];
    return [
      game,
      <>
        <CardFan cards={emblem} />
        {title()}
      </>,
    ] as const;
  });
  return <Segments legend={t`Game`} className="host__games" options={options} {...props} />;
}
