import { type ContestStanding, isBot, markedName } from '@baize/rules';
import { Avatar } from '../../design/avatar.js';
import { Name } from '../../design/name.js';
import './standings.css';

export const Entrant = ({ line }: { line: ContestStanding }) => (
  <span className="entrant">
    <Avatar name={line.name} bot={isBot(line)} />
    <Name oneLine>{markedName(line)}</Name>
  </span>
);

/** Gold, silver and bronze for the first three. */
export const Rank = ({ rank }: { rank: number | null }) => (
  <span className="rank" data-rank={rank}>
    {rank ?? '–'}
  </span>
);
