import { MAX_TALLY_LINES, sum, type TableView } from '@baize/rules';
import { Link } from 'wouter';
import { Avatar } from '../../design/avatar.js';
import { Net } from '../../design/chips.js';
import './company.css';

/** Everyone's running result at this table, the best first. What they have won, the house has lost. */
export function Tally({
  view,
  viewerId,
  invite,
}: {
  view: TableView;
  viewerId: string | null;
  invite: string | null;
}) {
  if (view.tally.length === 0)
    return <p className="soft tally__note">Results appear here after the first hand.</p>;
  return (
    <>
      <div className="tally" role="group" aria-label="Running results" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Hands</th>
              <th scope="col">Net</th>
            </tr>
          </thead>
          <tbody>
            {view.tally
              .toSorted((a, b) => b.net - a.net)
              .map(({ playerId, name, bot, hands, net }) => (
                <tr key={playerId}>
                  <th scope="row">
                    <Avatar name={name} bot={bot} size={22} /> {name}{' '}
                    <small>{bot ? 'bot' : playerId === viewerId && 'you'}</small>
                  </th>
                  <td>{hands}</td>
                  <td>
                    <Net value={net} />
                  </td>
                </tr>
              ))}
            {view.options.dealer !== 'players' && (
              <tr>
                <th scope="row">
                  {view.tally.length < MAX_TALLY_LINES ? 'Dealer' : 'Dealer and earlier players'}
                </th>
                <td />
                <td>
                  <Net value={0 - sum(view.tally.map(({ net }) => net))} />
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </div>
      <Link className="tally__note" href={`/t/${view.id}/hands${invite ? `#${invite}` : ''}`}>
        All hands at this table
      </Link>
    </>
  );
}
