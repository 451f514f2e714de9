import { type HandRecord, type ReplayFrame, type TableView, verifyRecord } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { ShareLink, shareUrl } from '../frame/share.js';
import { useTitle } from '../frame/page.js';
import { introductions } from '../games/introductions.js';
import { useAccount } from '../session/session.js';
import { Felt } from '../table/felt/felt.js';
import { CheckMark } from '../table/results/check-mark.js';
import { Evidence } from '../table/results/evidence.js';
import { ResultList } from '../table/results/result-list.js';
import { Seeds } from '../table/results/seeds.js';
import { i18n } from '../words/i18n.js';
import { Downloads } from './downloads.js';
import { usePlayback } from './playback.js';
import { ReplayDock, stepText } from './replay-dock.js';
import './replay.css';

const dates = new Intl.DateTimeFormat(i18n.locale, { dateStyle: 'medium', timeStyle: 'short' });
const checkedText = () =>
  t`The seed matches the commitment, the cards follow from the seeds, and the moves give these payouts. Only those who were at the table can vouch that the commitment came before the deal.`;

export function Replay({
  record,
  opening,
  frames,
}: {
  record: HandRecord;
  opening: TableView;
  frames: ReplayFrame[];
}) {
  const viewerId = useAccount()?.id ?? null;
  const playback = usePlayback(opening, frames);
  const [sheet, open] = useState<'share' | 'details' | null>(null);
  const { ok, problems } = useMemo(() => verifyRecord(record), [record]);
  const finished = frames.at(-1)?.view.hand;
  const [number, tableName] = [record.handNumber, isolate(record.tableName)];
  const title = t`Hand ${number} at ${tableName}`;
  useTitle(title);

  return (
    <div className="table-layout">
      <div className="table-bar">
        <div className="table-bar__title">
          <h1>{title}</h1>
          <p>
            {dates.format(new Date(record.endedAt))} · {introductions[record.game].title()}
          </p>
        </div>
        <button
          type="button"
          className="button button--quiet button--icon"
          aria-label={t`Share`}
          title={t`Share`}
          onClick={() => open('share')}
        >
          <Icon name="share" />
        </button>
        <button type="button" className="button button--small" onClick={() => open('details')}>
          {ok ? <Icon name="verified" /> : <CheckMark verdict="failed" />}
          <span className={ok ? '' : 'visually-hidden'}> {t`Details`}</span>
        </button>
      </div>
      <Felt stage={playback.stage} viewerId={viewerId} />
      <ReplayDock playback={playback} frames={frames} viewerId={viewerId} />
      <aside className="table-side" aria-label={t`Moves`}>
        <section className="panel table-side__rest">
          <h2>{t`Moves`}</h2>
          <ol className="replay-steps">
            {frames.map((_, index) => (
              <li key={index}>
                <button
                  type="button"
                  aria-current={index === playback.index ? 'step' : undefined}
                  onClick={() => playback.goTo(index)}
                >
                  {stepText(frames, index, viewerId)}
                </button>
              </li>
            ))}
          </ol>
          <Downloads record={record} canTell />
        </section>
      </aside>
      <Dialog open={sheet === 'share'} title={t`Share this hand`} onClose={() => open(null)}>
        <ShareLink url={shareUrl(`/hands/${record.id}`)} />
      </Dialog>
      <Dialog open={sheet === 'details'} title={t`Hand ${number}`} onClose={() => open(null)}>
        <div className="result-details">
          {finished && <ResultList game={record.game} hand={finished} viewerId={viewerId} />}
          <h3>
            {t`The record`} <CheckMark verdict={ok ? 'verified' : 'failed'} />
          </h3>
          {ok ? <p>{checkedText()}</p> : <Evidence sentences={problems} isGrave />}
          <Seeds
            seeds={[
              [t`Commitment`, record.commitment],
              [t`Server seed`, record.serverSeed],
              [t`Client seeds`, record.clientSeeds.filter(Boolean).join(' ')],
            ]}
          />
          <div className="result-details__links">
            <Downloads record={record} canTell />
            <Link href="/rules/fairness">{t`How deals are checked`}</Link>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
