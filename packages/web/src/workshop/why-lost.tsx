import { type GameId, type HandRecord, replayRecord, type ReplayFrame, type TableView } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { Net } from '../design/chips.js';
import { Dialog } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { formatAverage, formatChips } from '../design/numbers.js';
import { wordsFor } from '../games/move-words.js';
import { usePlayback } from '../replay/playback.js';
import { ReplayDock } from '../replay/replay-dock.js';
import '../replay/replay.css';
import { Felt } from '../table/felt/felt.js';
import { gameHelp } from './game-help.js';
import type { Losses, Tally } from './losses.js';

/** A move as the table's button calls it and, where that differs, as a bot's code does. */
function MoveName({ game, move }: { game: GameId; move: string }) {
  const name = wordsFor(game, move).name();
  return (
    <>
      {` · ${name} `}
      {name.toLowerCase() !== move && <code translate="no">{move}</code>}
    </>
  );
}

function Tallies({ game, caption, tallies }: { game: GameId; caption: string; tallies: Tally[] }) {
  return (
    <table className="bench__tallies">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t`Hands`}</th>
          <th scope="col">{t`Chips`}</th>
          <th scope="col">{t`Each hand`}</th>
        </tr>
      </thead>
      <tbody>
        {tallies.map(({ round, move, hands, net }) => (
          <tr key={`${round}:${move}`}>
            <th scope="row">
              {gameHelp[game].roundName(round)}
              {move && <MoveName game={game} move={move} />}
            </th>
            <td>{formatChips(hands)}</td>
            <td>
              <Net value={net} />
            </td>
            <td dir="ltr">{formatAverage(net / hands)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Replay({
  opening,
  frames,
  viewerId,
}: {
  opening: TableView;
  frames: ReplayFrame[];
  viewerId: string;
}) {
  const playback = usePlayback(opening, frames);
  return (
    <div className="table-layout">
      <Felt stage={playback.stage} viewerId={viewerId} />
      <ReplayDock playback={playback} frames={frames} viewerId={viewerId} />
    </div>
  );
}

function withOpponentsNamed(record: HandRecord, ownId: string): HandRecord {
  const opponents = record.players.filter(({ playerId, seat }) => seat !== null && playerId !== ownId);
  const players = record.players.map((player) => {
    const number = opponents.indexOf(player) + 1;
    return number ? { ...player, name: t`Opponent ${number}` } : player;
  });
  return { ...record, players };
}

export function WhyLost({ game, losses, hasLost }: { game: GameId; losses: Losses; hasLost: boolean }) {
  const [shown, show] = useState<HandRecord | null>(null);
  const replay = useMemo(
    () => shown && replayRecord(withOpponentsNamed(shown, losses.playerId)),
    [shown, losses],
  );
  return (
    <section className="bench__stack">
      <h2>{hasLost ? t`Why did it lose?` : t`Where did it lose chips?`}</h2>
      <Tallies game={game} caption={t`Hands by the round of its last move`} tallies={losses.byRound} />
      <Tallies
        game={game}
        caption={t`Hands in which it made each move, the worst first`}
        tallies={losses.byMove}
      />
      {losses.costliest.length > 0 && <h3>{t`Its costliest hands`}</h3>}
      <div className="bench__actions">
        {losses.costliest.map(({ record, net }, index) => (
          <button
            key={index}
            className="button button--small"
            aria-haspopup="dialog"
            onClick={() => show(record)}
          >
            <Icon name="play" /> {plural(-net, { one: 'Lost # chip', other: 'Lost # chips' })}
          </button>
        ))}
      </div>
      <Dialog wide open={!!replay} title={t`Replay`} className="bench__replay" onClose={() => show(null)}>
        {replay?.ok && <Replay {...replay} viewerId={losses.playerId} />}
      </Dialog>
    </section>
  );
}
