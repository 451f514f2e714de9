import type { Person } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Name, PersonName } from '../design/name.js';

export const PersonLink = ({ id, name, realName }: { id: string; name: string; realName?: string }) => (
  <Link href={`/staff/people/${id}`}>
    <PersonName person={{ name }} realName={realName} />
  </Link>
);

const TAGS = [
  ['staff', t`staff`],
  ['guest', t`guest`],
  ['muted', t`muted`],
  ['banned', t`banned`],
] as const;

export const Tags = ({ person }: { person: Person }) => (
  <>
    {TAGS.filter(([tag]) => person[tag]).map(([tag, word]) => (
      <span key={tag} className="tag staff-tag" data-tag={tag}>
        {word}
      </span>
    ))}
    {person.class && (
      <span className="tag staff-tag staff-tag--class">
        <Name>{person.class}</Name>
      </span>
    )}
  </>
);
