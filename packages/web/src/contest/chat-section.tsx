import type { Contest } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Section } from '../frame/page.js';
import { ContestChat } from '../table/company/contest-chat.js';

export function ChatSection({ contest }: { contest: Contest }) {
  if (!contest.state.options.chat) return null;
  return (
    <Section title={t`Chat`}>
      <div className="contest-chat">
        <ContestChat contest={contest} />
      </div>
    </Section>
  );
}
