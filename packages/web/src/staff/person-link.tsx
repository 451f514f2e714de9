import type { Person } from '@baize/protocol';
import { Link } from 'wouter';
import { Name, PersonName } from '../design/name.js';

export const PersonLink = ({ id, name, realName }: { id: string; name: string; realName?: string }) => (
  <Link href={`/staff/people/${id}`}>
    <PersonName person={{ name }} realName={realName} />
  </Link>
);

const TAGS = ['staff', 'guest', 'muted', 'banned'] as const;

export const Tags = ({ person }: { person: Person }) => (
  <>
    {TAGS.filter((tag) => person[tag]).map((tag) => (
      <span key={tag} className="tag staff-tag" data-tag={tag}>
        {tag}
      </span>
    ))}
    {person.class && (
      <span className="tag staff-tag staff-tag--class">
        <Name>{person.class}</Name>
      </span>
    )}
  </>
);
