import { isBot, markedName, type NamedEntrant } from '@baize/rules';
import { Avatar } from '../../design/avatar.js';
import { PersonName } from '../../design/name.js';
import './standings.css';

/** `among` are the lines shown with it, so that two long names that start alike can be told apart. */
export const Entrant = ({ line, among }: { line: NamedEntrant; among: NamedEntrant[] }) => (
  <span className="entrant">
    <Avatar name={line.name} bot={isBot(line)} />
    <PersonName person={line} oneLine among={among.map(markedName)} />
  </span>
);

/** Gold, silver and bronze for the first three. */
export const Rank = ({ rank }: { rank: number | null }) => (
  <span className="rank" data-rank={rank}>
    {rank ?? '–'}
  </span>
);
