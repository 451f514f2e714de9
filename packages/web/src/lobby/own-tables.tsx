import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Section } from '../frame/page.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { SteadyRows } from './steady-rows.js';

/** The viewer's own tables, above the list that `others` draws without them. */
export function OwnTables({ others }: { others: (ownIds: string[]) => ReactNode }) {
  const own = useAnswer('GET /api/me/tables', {}, { everyMs: NOW_AND_THEN_MS }).data?.tables ?? [];
  return (
    <>
      {own.length > 0 && (
        <Section title={t`Your tables`}>
          <SteadyRows tables={own} own />
        </Section>
      )}
      {others(own.map(({ id }) => id))}
    </>
  );
}
