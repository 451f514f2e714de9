import type { GameId } from '@baize/rules';
import { Switch } from '../design/switch.js';
import { presentations } from './games/index.js';
import { toggle, usePreferences } from './preferences.js';

const COMMON = [
  ['1–4', 'Choose a preset amount'],
  ['+ −', 'Raise or lower the amount'],
  ['N', 'Deal me in, or next hand'],
  ['O', 'Show or hide the hint'],
  ['T', 'Chat'],
  ['M', 'Sound on or off'],
  ['?', 'This list'],
];

export function ShortcutList({ game }: { game: GameId }) {
  const isOn = usePreferences(({ shortcuts }) => shortcuts);
  const moves = Object.values(presentations[game].moves).flatMap(({ shortcut, label }) =>
    shortcut ? [[shortcut.toUpperCase(), label]] : [],
  );
  return (
    <>
      <dl className="shortcut-list">
        {[...moves, ...COMMON].map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Switch label="Use shortcuts" checked={isOn} onChange={() => toggle('shortcuts')} />
    </>
  );
}
