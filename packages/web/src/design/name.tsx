import './name.css';

/** People who are otherwise alike differ in a mark or a number at the end of their names. */
const ENDING = /^(.+?)((?: \((?:guest|bot)\))*(?:\s?[(#]?\p{Nd}{1,4}\)?)?)$/u;

/**
 * What someone called themselves or their table: in its own direction, and left alone by a browser's translation.
 * `oneLine` cuts a long name short, but keeps that ending. For a name inside a string, see `isolate`.
 */
export function Name({ children: name, oneLine = false }: { children: string; oneLine?: boolean }) {
  if (!oneLine) return <bdi translate="no">{name}</bdi>;
  const [, stem = name, ending] = ENDING.exec(name) ?? [];
  return (
    <bdi className="name" translate="no" title={name}>
      <span>{stem}</span>
      {ending}
    </bdi>
  );
}
