import type { TableState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Icon, type IconName } from '../design/icon.js';
import { Name } from '../design/name.js';
import { introductions } from '../games/introductions.js';
import { useUnread } from './company/unread.js';
import type { ContestFrame } from './contest-frame.js';
import type { Scene } from './felt/stage.js';
import { presentations } from '../games/presentations.js';
import { toggle, usePreferences } from './preferences.js';
import type { Sheet } from './sheet.js';

interface Props {
  state: TableState;
  scene: Scene;
  contest: ContestFrame | undefined;
  viewerId: string | null;
  isHost: boolean;
  isWide: boolean;
  sheet: Sheet | null;
  open: (sheet: Sheet) => void;
}

export function TableBar({ state, scene, contest, viewerId, isHost, isWide, sheet, open }: Props) {
  const { view, presence, chat } = state;
  const { options } = view;
  const sound = usePreferences((preferences) => preferences.sound);
  const unread = useUnread(chat, viewerId, isWide || sheet === 'chat');
  const title = introductions[options.game].title();
  const terms = [
    presentations[options.game].stakes(options),
    ...(options.name === title ? [] : [title]),
    ...(isWide ? presentations[options.game].terms(options) : []),
  ];
  const button = (target: Sheet, icon: IconName, label: string, isLabelled = false, count = 0) => (
    <button
      type="button"
      className={`button ${isLabelled ? 'button--small' : 'button--quiet button--icon'}`}
      aria-label={count > 0 ? t`${label}, ${count} unread` : label}
      title={label}
      data-count={count || undefined}
      onClick={() => open(target)}
    >
      <Icon name={icon} />
      {isLabelled && label}
    </button>
  );

  return (
    <div className="table-bar">
      <div className="table-bar__title">
        <h1>{contest?.heading ?? <Name oneLine>{options.name}</Name>}</h1>
        {unread.fresh && (
          <p className="table-bar__said">
            <b>
              <Name oneLine>{unread.fresh.name}</Name>
            </b>{' '}
            <bdi className="one-line">{unread.fresh.text}</bdi>
          </p>
        )}
        {contest ? (
          <p hidden={!!unread.fresh}>{contest.progress(scene)}</p>
        ) : (
          <p hidden={!!unread.fresh}>
            {options.private && (
              <span>
                <Icon name="lock" />
                <span className={isWide ? '' : 'visually-hidden'}> {t`Private`}</span>
              </span>
            )}
            {presence.watching > 0 && (
              <span>
                <Icon name="eye" /> {presence.watching}
                <span className={isWide ? '' : 'visually-hidden'}> {t`watching`}</span>
              </span>
            )}
            {terms.join(' · ')}
          </p>
        )}
      </div>
      {(isWide || !contest) && button('invite', 'share', t`Invite`, isWide)}
      {isWide && isHost && button('host', 'crown', t`Host controls`, true)}
      {isWide && (
        <button
          type="button"
          className="button button--quiet button--icon"
          aria-label={t`Sound`}
          title={t`Sound`}
          aria-pressed={sound}
          onClick={() => toggle('sound')}
        >
          <Icon name={sound ? 'sound' : 'muted'} />
        </button>
      )}
      {!isWide && button('tally', 'trophy', contest ? t`Standings` : t`Tonight’s results`)}
      {!isWide && button('chat', 'chat', t`Chat`, false, unread.count)}
      {button('menu', 'menu', t`Table menu`)}
    </div>
  );
}
