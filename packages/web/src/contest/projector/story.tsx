import type { ContestState } from '@baize/client';
import { markedName, type NamedEntrant, stakesAt } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { Icon, type IconName } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { stakesOf } from '../terms.js';
import { isKnockout, ordinal } from '../words.js';
import './story.css';

const LINES = 2;

interface Happening {
  icon: IconName;
  text: string;
  /** Whom it names, so that it can go if they are removed. */
  playerId?: string;
}

function about(person: NamedEntrant, icon: IconName, say: (name: string) => string): Happening {
  return { icon, text: say(isolate(markedName(person))), playerId: person.playerId };
}

function knockedOut(
  { rank, ...person }: ContestState['lastOut'][number],
  { options }: ContestState,
): Happening {
  const place = rank !== null && isKnockout(options) && ordinal(rank);
  return about(person, 'flag', (name) => (place ? t`${name} is out, in ${place} place` : t`${name} is out`));
}

/** What has happened between two views, the most stirring last. */
function happeningsBetween(before: ContestState, now: ContestState): Happening[] {
  const { options, round: level, leader, biggestPot, tableCount } = now;
  const found: Happening[] = [];
  if (isKnockout(options) && level > before.round) {
    const stakes = stakesOf(stakesAt(options, level));
    found.push({ icon: 'clock', text: t`Level ${level}: ${stakes}` });
  }
  if (biggestPot && biggestPot.chips > (before.biggestPot?.chips ?? 0)) {
    const { chips } = biggestPot;
    found.push(
      about(
        biggestPot.to,
        'cards',
        (name) =>
          t`${name} wins the biggest pot so far: ${plural(chips, { one: '# chip', other: '# chips' })}`,
      ),
    );
  }
  if (leader && leader.playerId !== before.leader?.playerId)
    found.push(about(leader, 'crown', (name) => t`${name} takes the lead`));
  const isNews = ({ playerId }: NamedEntrant) => !before.lastOut.some((other) => other.playerId === playerId);
  if (now.stillIn < before.stillIn)
    found.push(
      ...now.lastOut
        .filter(isNews)
        .map((out) => knockedOut(out, now))
        .reverse(),
    );
  if (isKnockout(options) && tableCount === 1 && before.tableCount > 1)
    found.push({ icon: 'trophy', text: t`The final table!` });
  return found;
}

/** The last things that happened, for a room that looks up now and then. */
export function Story({ state }: { state: ContestState }) {
  const [story, setStory] = useState({ state, told: 0, latest: [] as Happening[] });
  if (story.state !== state) {
    const found = happeningsBetween(story.state, state);
    setStory({ state, told: story.told + found.length, latest: [...story.latest, ...found].slice(-LINES) });
  }
  return (
    <ul className="story" aria-label={t`What has just happened`} aria-live="polite">
      {story.latest.map(
        ({ icon, text, playerId = '' }, index) =>
          !state.lastRemoved.includes(playerId) && (
            <li key={story.told - story.latest.length + index}>
              <Icon name={icon} size="1em" /> <span className="one-line">{text}</span>
            </li>
          ),
      )}
    </ul>
  );
}
