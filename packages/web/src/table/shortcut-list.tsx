import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Switch } from '../design/switch.js';
import { presentations } from '../games/presentations.js';
import { toggle, usePreferences } from './preferences.js';

const common = () => [
  ['1–4', t`Choose a preset amount`],
  ['+ −', t`Raise or lower the amount`],
  ['A', t`Type an amount`],
  ['N', t`Deal me in, or next hand`],
  ['O', t`Show or hide the hint`],
  ['T', t`Chat`],
  ['M', t`Sound on or off`],
  ['?', t`This list`],
];

export function ShortcutList({ game }: { game: GameId }) {
  const isOn = usePreferences(({ shortcuts }) => shortcuts);
  const moves = Object.values(presentations[game].moves).flatMap(({ shortcut, name }) =>
    shortcut ? [[shortcut.toUpperCase(), name()]] : [],
  );
  return (
    <>
      <dl className="shortcut-list">
        {[...moves, ...common()].map(([keys, action]) => (
          <div key={action}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Switch label={t`Use shortcuts`} checked={isOn} onChange={() => toggle('shortcuts')} />
    </>
  );
}
