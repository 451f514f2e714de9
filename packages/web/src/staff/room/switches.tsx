import type { RoomSwitches } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Switch } from '../../design/switch.js';
import { toastError } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { useRoom, useRoomState } from '../../session/session.js';

export const SWITCH_WORDS: Record<keyof RoomSwitches, [label: string, hint: string]> = {
  guests: [t`Guests`, t`Anyone can come in without an account. Turned off, guests who are in can stay.`],
  registration: [t`Registration`, t`Anyone can make an account.`],
  chat: [t`Chat`, t`Turned off, only staff can chat.`],
  staffOnlyTables: [t`Only staff open tables and contests`, t`Everyone can still join those that are open.`],
};

export function Switches() {
  const room = useRoom();
  const info = useRoomState((state) => state.info);
  return (
    <Section title={t`Switches`}>
      <div className="form">
        {(Object.keys(SWITCH_WORDS) as (keyof RoomSwitches)[]).map((name) => (
          <Switch
            key={name}
            label={SWITCH_WORDS[name][0]}
            hint={SWITCH_WORDS[name][1]}
            checked={info?.[name] ?? false}
            onChange={(isOn) =>
              void room.request('PATCH /api/staff/switches', { [name]: isOn }).catch(toastError)
            }
          />
        ))}
      </div>
    </Section>
  );
}
