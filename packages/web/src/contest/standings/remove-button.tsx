import type { Contest } from '@baize/client';
import type { ContestStanding } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';

/** For the host. */
export function RemoveButton({ contest, line }: { contest: Contest; line: ContestStanding }) {
  const name = isolate(line.name);
  if (line.playerId === contest.state.host.playerId || line.left === 'removed') return null;
  return (
    <ConfirmButton
      className="button button--quiet contest-remove"
      aria-label={t`Remove ${name}`}
      title={t`Remove`}
      question={t`Remove ${name}?`}
      consequence={
        line.bot ? t`The bot leaves the contest.` : t`They leave the contest, and cannot enter it again.`
      }
      action={t`Remove`}
      onConfirm={() => contest.remove(line.playerId)}
    >
      <Icon name="close" size="1em" />
    </ConfirmButton>
  );
}
