import type { Person } from '@baize/protocol';
import { Link } from 'wouter';
import { Name } from '../design/name.js';

export const PersonLink = ({ id, name }: { id: string; name: string }) => (
  <Link href={`/staff/people/${id}`}>
    <Name>{name}</Name>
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
