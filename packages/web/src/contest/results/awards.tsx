import { type Award, markedName } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Icon, type IconName } from '../../design/icon.js';
import { PersonName } from '../../design/name.js';
import { formatChips } from '../../design/numbers.js';
import './awards.css';

function wordsOf(award: Award): [icon: IconName, title: string, detail: string] {
  switch (award.kind) {
    case 'biggestPot':
      return ['cards', t`Biggest pot`, plural(award.chips, { one: '# chip', other: '# chips' })];
    case 'comeback': {
      const [from, to] = [formatChips(award.from), formatChips(award.chips)];
      return [
        'history',
        t`Best comeback`,
        t({ message: `From ${from} to ${to}`, comment: 'numbers of chips' }),
      ];
    }
    case 'knockouts':
      return ['flag', t`Most knockouts`, plural(award.count, { one: '# player', other: '# players' })];
    case 'handsWon':
      return ['trophy', t`Most hands won`, plural(award.count, { one: '# hand', other: '# hands' })];
  }
}

export function Awards({ awards, withLinks = false }: { awards: Award[]; withLinks?: boolean }) {
  const names = awards.map(({ to }) => markedName(to));
  return (
    <ul className="awards" aria-label={t`Awards`}>
      {awards.map((award) => {
        const [icon, title, detail] = wordsOf(award);
        return (
          <li key={award.kind}>
            <small>
              <Icon name={icon} size="1.2em" /> {title}
            </small>
            <b>
              <PersonName person={award.to} oneLine among={names} />
            </b>
            {withLinks && 'handId' in award ? (
              <Link href={`/hands/${award.handId}`}>{detail}</Link>
            ) : (
              <span>{detail}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
