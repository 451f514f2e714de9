import { type LeftOut, type ListLine, MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';

const reasonWords = (): Record<LeftOut, string> => ({
  above: t`Left out: above the table`,
  heading: t`Left out: headings`,
  noName: t`Left out: no name`,
  notAName: t`Left out: doesn’t look like a name`,
  total: t`Left out: a total or a row of marks`,
  below: t`Left out: under the table`,
  extraCells: t`Left out: more cells than headings`,
});

interface Props {
  line: ListLine;
  isTaken: boolean;
  onTake: (isTaken: boolean) => void;
  /** The login that it would get, or has. */
  login: string | undefined;
  onLogin: (typed: string) => void;
  /** The name of the pupil in the class whom it stands for. */
  pupil: string | undefined;
  /** The number of an earlier line that looks like the same pupil. */
  twinLine: number | undefined;
}

function noteOf({ line, isTaken, pupil, twinLine }: Props): string {
  if (!isTaken) return line.leftOut ? reasonWords()[line.leftOut] : t`Left out`;
  if (pupil === undefined) return twinLine ? t`Looks like line ${twinLine}. Each gets an account.` : '';
  const name = isolate(pupil);
  return pupil === line.name ? t`In the class already` : t`Looks like ${name}, who is in the class already`;
}

export function PreviewLine(props: Props) {
  const { line, isTaken, onTake, login, onLogin, pupil } = props;
  const name = line.name || line.cells.filter(Boolean).join(', ');
  return (
    <div className="preview__line">
      <label>
        <input
          type="checkbox"
          disabled={!line.name}
          checked={isTaken}
          onChange={({ target }) => onTake(target.checked)}
        />
        <span>
          <Name>{name}</Name>
          <small>{noteOf(props)}</small>
        </span>
        <small className="preview__number">{line.line}</small>
      </label>
      {isTaken && pupil === undefined && (
        <input
          key={login}
          className="preview__login"
          aria-label={t`Login for ${name}`}
          defaultValue={login}
          maxLength={MAX_LENGTH.login}
          translate="no"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), event.currentTarget.blur())}
          onBlur={({ target }) => target.value !== (login ?? '') && onLogin(target.value.trim())}
        />
      )}
    </div>
  );
}
