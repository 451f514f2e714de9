import type { GameId } from '@baize/rules';
import { presentations } from '../games/presentations.js';
import './rules-guide.css';

/** A game's rules in a few pictures. It lays itself out for the width that it is given. */
export function RulesGuide({ game }: { game: GameId }) {
  const { guide, Reference } = presentations[game];
  return (
    <div className="guide">
      <ol>
        {guide().map(({ heading, text, picture }) => (
          <li key={heading}>
            <div className="guide__picture baize">{picture}</div>
            <p>
              <strong>{heading}</strong> {text}
            </p>
          </li>
        ))}
      </ol>
      {Reference && <Reference />}
    </div>
  );
}
