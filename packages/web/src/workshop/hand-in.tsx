import { t } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { isolate } from '../design/isolate.js';
import { useCommand } from '../design/use-command.js';
import { formatWhen } from '../design/when.js';
import { useAccount, useRoom } from '../session/session.js';
import type { Draft } from './draft.js';

export function HandIn({ draft }: { draft: Draft }) {
  const room = useRoom();
  const press = useCommand();
  const ownClass = useAccount()?.class;
  const { id, handedInAt } = useStore(draft.store, ({ bot }) => bot);
  if (!ownClass) return null;

  async function hand(handedIn: boolean) {
    if (handedIn) await draft.save({ keep: true });
    draft.store.setState({ bot: await room.request('POST /api/me/bots/hand-in', { id, handedIn }) });
  }
  const [className, when] = [isolate(ownClass), handedInAt && formatWhen(handedInAt)];
  return (
    <section className="bench__stack">
      <h2>{t`Hand in to ${className}`}</h2>
      <p className="soft">{t`Your teacher gets a copy of the code as it is now, in place of any bot that you handed in for this game. Only you and staff can read it.`}</p>
      <p role="status">
        {when
          ? t`Handed in: ${when}. Later changes count only if you hand it in again.`
          : t`This bot has not been handed in.`}
      </p>
      <div className="bench__actions">
        <button className="button button--primary" {...press(() => hand(true))}>
          {when ? t`Hand it in again` : t`Hand it in`}
        </button>
        {when && <button className="button" {...press(() => hand(false))}>{t`Take it back`}</button>}
      </div>
    </section>
  );
}
