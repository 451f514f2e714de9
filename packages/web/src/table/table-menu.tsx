import type { TableView } from '@baize/rules';
import { Icon, type IconName } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Switch } from '../design/switch.js';
import { toastError } from '../design/toast.js';
import type { ContestFrame } from './contest-frame.js';
import type { Dealing } from './dealing-in.js';
import { presentations } from './games/index.js';
import { positionOf } from './games/naming.js';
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
  const { sound, hints } = usePreferences();
  const { options, hand } = view;
  const { host } = contest?.state ?? view;
  const seat = view.seats.find((occupant) => occupant?.playerId === viewerId);
  const isInHand = !hand?.result && positionOf(hand, viewerId) >= 0;
  const terms = [
    `Bets ${options.minBet} to ${options.maxBet}`,
    ...presentations[options.game].terms(options),
    `${options.turnSeconds} s a turn`,
    ...(host ? [`hosted by ${isolate(host.name)}`] : []),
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
        {isHost && item('crown', 'Host controls', () => open('host'))}
        {item('book', 'How to play', () => open('rules'))}
        {contest && item('share', 'Invite', () => open('invite'))}
        {lastHand && item('history', 'Last hand', () => open(lastHand))}
        {item('keyboard', 'Shortcuts', () => open('keys'))}
      </div>
      <Switch
        label="Sound"
        hint="A chime when it is your turn"
        checked={sound}
        onChange={() => toggle('sound')}
      />
      <Switch
        label="Hints"
        hint={options.hints ? 'Your exact chance against the dealer' : 'The host has turned hints off'}
        checked={hints && options.hints}
        disabled={!options.hints}
        onChange={() => toggle('hints')}
      />
      {contest?.withdrawal}
      {!contest && seat && !seat.leaving && (
        <>
          <div className="table-menu__items">
            {seat.sittingOut && !dealing.isPlaying
              ? item('play', 'Deal me in', closeAnd(dealing.dealIn))
              : item('pause', 'Sit out', closeAnd(dealing.sitOut))}
            {item('leave', 'Leave the table', closeAnd(dealing.leave))}
          </div>
          {isInHand && (
            <small className="soft">
              Sitting out starts with the next hand. Leaving gives up your remaining turns in this one.
            </small>
          )}
        </>
      )}
    </div>
  );
}
