import type { TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Icon, type IconName } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Switch } from '../design/switch.js';
import { toastError } from '../design/toast.js';
import { presentations } from '../games/presentations.js';
import type { ContestFrame } from './contest-frame.js';
import type { Dealing } from './dealing-in.js';
import { leavingText } from './leaving-words.js';
import { toggle, usePreferences } from './preferences.js';
import type { FinishedHand } from './results/last-hand.js';
import type { Sheet } from './sheet.js';

interface Props {
  view: TableView;
  contest: ContestFrame | undefined;
  viewerId: string | null;
  isHost: boolean;
  dealing: Dealing;
  lastHand: FinishedHand | null;
  open: (sheet: Sheet | null) => void;
}

export function TableMenu({ view, contest, viewerId, isHost, dealing, lastHand, open }: Props) {
  const { sound, hints, fourColours } = usePreferences();
  const { options } = view;
  const { turnSeconds } = options;
  const presentation = presentations[options.game];
  const host = isolate((contest?.state ?? view).host?.name ?? '');
  const seat = view.seats.find((occupant) => occupant?.playerId === viewerId);
  const leaving = seat && leavingText(view, seat.playerId);
  const terms = [
    presentation.stakes(options),
    ...presentation.terms(options),
    t`${turnSeconds} s a turn`,
    ...(host ? [t`hosted by ${host}`] : []),
  ];
  const item = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" className="button" onClick={onClick}>
      <Icon name={icon} /> {label}
    </button>
  );
  const closeAnd = (command: () => Promise<void>) => () => {
    open(null);
    command().catch(toastError);
  };

  return (
    <div className="table-menu">
      <p className="soft">{terms.join(' · ')}</p>
      <div className="table-menu__items">
        {isHost && item('crown', t`Host controls`, () => open('host'))}
        {item('book', t`How to play`, () => open('rules'))}
        {contest && item('share', t`Invite`, () => open('invite'))}
        {lastHand && item('history', t`Last hand`, () => open(lastHand))}
        {!contest &&
          seat?.stack !== undefined &&
          !seat.leaving &&
          item('plus', t`Add chips`, () => open('topUp'))}
        {item('keyboard', t`Shortcuts`, () => open('keys'))}
      </div>
      <Switch
        label={t`Sound`}
        hint={t`Cards, chips, and a chime on your turn`}
        checked={sound}
        onChange={() => toggle('sound')}
      />
      <Switch
        label={t`Hints`}
        hint={options.hints ? presentation.hint() : t`The host has turned hints off`}
        checked={hints && options.hints}
        disabled={!options.hints}
        onChange={() => toggle('hints')}
      />
      {presentation.layout === 'ring' && (
        <Switch
          label={t`Four-colour deck`}
          hint={t`Blue diamonds and green clubs`}
          checked={fourColours}
          onChange={() => toggle('fourColours')}
        />
      )}
      {contest?.withdrawal}
      {!contest && seat && !seat.leaving && (
        <>
          <div className="table-menu__items">
            {seat.sittingOut && !dealing.isPlaying
              ? item('play', view.paused ? t`Play when it resumes` : t`Deal me in`, closeAnd(dealing.dealIn))
              : item('pause', t`Sit out`, closeAnd(dealing.sitOut))}
            {item('leave', t`Leave the table`, closeAnd(dealing.leave))}
          </div>
          {leaving && (
            <small className="soft">
              {t`Sitting out starts with the next hand.`} {leaving}
            </small>
          )}
        </>
      )}
    </div>
  );
}
