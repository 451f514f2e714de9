import { markedName } from '@baize/rules';
import type { CSSProperties } from 'react';
import { create } from 'zustand';
import { nameParts } from './name-parts.js';
import './name.css';

/** A part this short takes no more room than its first letter and an ellipsis would. */
const UNCUT_LENGTH = 4;

interface Layout {
  /** Keeps to one line, and cuts the name short if it must. Otherwise it wraps between words. */
  oneLine?: boolean;
  /** The names shown with it, its own among them or not. What tells it from those stays in sight on one line. */
  among?: readonly string[];
}

interface NameProps extends Layout {
  children: string;
  title?: string;
}

/** Logins have signs where other names have spaces. */
const withBreaks = (name: string) =>
  /[_.]./.test(name) ? name.split(/(?<=[_.])/).flatMap((word, index) => [word, <wbr key={index} />]) : name;

function OneLine({ children: name, among, title }: NameProps) {
  const { head, tail, kept, ending } = nameParts(name, among);
  return (
    <bdi className="name name--one-line" translate="no" title={title ?? name}>
      <span className={head.length > UNCUT_LENGTH ? 'name__head' : undefined}>{head}</span>
      {tail.length > kept.length + 1 ? (
        <span className="name__tail" data-kept={kept}>
          <span>
            <span>{tail}</span>
          </span>
        </span>
      ) : (
        tail
      )}
      {ending}
    </bdi>
  );
}

/**
 * What someone called a table, a contest or themselves: in its own direction, never broken within a word, and left
 * alone by a browser's translation. For a name inside a string, see `isolate`.
 */
export function Name(props: NameProps) {
  if (props.oneLine) return <OneLine {...props} />;
  const { children: name, title } = props;
  const longestWord = Math.max(1, ...name.split(/[ _.-]/).map((word) => word.length));
  return (
    <bdi
      className="name name--wrapped"
      translate="no"
      title={title}
      style={{ '--letters': longestWord } as CSSProperties}
    >
      <span>{withBreaks(name)}</span>
    </bdi>
  );
}

/** Pupils' real names by login. It is empty for all but staff, and on the projector. */
export const useRealNames = create(() => ({ byLogin: new Map<string, string>() }));

interface PersonProps extends Layout {
  person: Parameters<typeof markedName>[0];
  /** Who the person is outside the room, if not as `useRealNames` has it. With no room for that, false makes it a tooltip. */
  realName?: string | false;
}

/** A person's name, with the mark of a bot if their flags say so, and for staff their real name beside it. */
export function PersonName({ person, realName, ...layout }: PersonProps) {
  const known = useRealNames(({ byLogin }) => byLogin.get(person.name));
  const beside = realName ?? known;
  if (!beside)
    return (
      <Name {...layout} title={known}>
        {markedName(person)}
      </Name>
    );
  return (
    <span className={layout.oneLine ? 'person-name person-name--one-line' : 'person-name'}>
      <Name {...layout}>{markedName(person)}</Name>{' '}
      <small>
        <Name oneLine={layout.oneLine}>{beside}</Name>
      </small>
    </span>
  );
}
