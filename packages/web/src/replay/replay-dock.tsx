import type { HandView, ReplayFrame, TableView } from '@baize/rules';
import { plural, select, t } from '@lingui/core/macro';
import { Icon } from '../design/icon.js';
import { moveText } from '../games/move-words.js';
import { subjectAt } from '../games/naming.js';
import type { Caption } from '../games/presentation.js';
import { resultFor } from '../games/result-words.js';
import '../design/slider.css';
import '../table/dock/dock.css';
import { useScene } from '../table/felt/stage.js';
import { OddsLine } from '../table/odds/odds-line.js';
import { useOdds } from '../table/odds/use-odds.js';
import { useShortcuts } from '../table/use-shortcuts.js';
import type { Playback } from './playback.js';

/** What led to the frame at `index`. */
export function stepText(frames: ReplayFrame[], index: number, viewerId: string | null): string {
  const [first] = frames[index]?.events ?? [];
  const before = frames[index - 1]?.view;
  if (!before?.hand) return t`The hand begins`;
  if (first?.type === 'moved') return moveText(before.options.game, before.hand, first, viewerId);
  if (first?.type !== 'chips') return t`The hand was stopped`;
  const { who, name } = subjectAt(before.hand, [first.position], viewerId);
  const { chips } = first;
  return who === 'you'
    ? plural(chips, { one: 'You now had # chip', other: 'You now had # chips' })
    : plural(chips, { one: `${name} now had # chip`, other: `${name} now had # chips` });
}

function captionOf({ options }: TableView, hand: HandView, next: string, viewerId: string | null): Caption {
  if (hand.result) return resultFor(options.game, hand, viewerId);
  const { who, name } = subjectAt(hand, hand.turn?.positions ?? [], viewerId);
  const headline = select(who, {
    you: 'You to decide',
    several: `${name} to decide`,
    other: `${name} to decide`,
  });
  return { headline, detail: t`Next: ${next}` };
}

export function ReplayDock({
  playback,
  frames,
  viewerId,
}: {
  playback: Playback;
  frames: ReplayFrame[];
  viewerId: string | null;
}) {
  const { index, last, isPlaying, goTo, toggle, stage } = playback;
  const { isBehind } = useScene(stage);
  const frame = frames[index];
  const view = frame?.view ?? null;
  const position = view?.hand?.turn?.positions[0] ?? -1;
  const odds = useOdds(view, position);
  useShortcuts({
    arrowleft: () => goTo(index - 1),
    arrowright: () => goTo(index + 1),
    home: () => goTo(0),
    end: () => goTo(last),
    k: toggle,
  });
  if (!frame || !view?.hand) return null;
  const step = stepText(frames, index, viewerId);
  const [number, count] = [index + 1, last + 1];
  const { headline, detail } = isBehind
    ? { headline: step, detail: '' }
    : captionOf(view, view.hand, stepText(frames, index + 1, viewerId), viewerId);

  return (
    <section className="dock" aria-label={t`Replay controls`}>
      <div className="dock__prompt" aria-live="polite">
        <div className="dock__headline">
          <h2>{headline}</h2>
        </div>
        <p className="dock__detail">{detail}</p>
      </div>
      <div className="dock__aid">
        {odds && !isBehind && <OddsLine odds={odds} view={view} position={position} hasBars />}
      </div>
      <div className="replay-controls">
        <button
          type="button"
          className="button"
          aria-label={t`Step back`}
          aria-disabled={index === 0}
          onClick={() => goTo(index - 1)}
        >
          <Icon name="back" />
        </button>
        <button
          type="button"
          className="button button--primary"
          aria-label={isPlaying ? t`Pause` : t`Play`}
          aria-keyshortcuts="k"
          onClick={toggle}
        >
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </button>
        <button
          type="button"
          className="button"
          aria-label={t`Step forward`}
          aria-disabled={index === last}
          onClick={() => goTo(index + 1)}
        >
          <Icon name="forward" />
        </button>
        <input
          type="range"
          className="slider"
          aria-label={t`Step`}
          aria-valuetext={t`${number} of ${count}: ${step}`}
          max={last}
          value={index}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span aria-hidden="true">
          {number}/{count}
        </span>
      </div>
    </section>
  );
}
