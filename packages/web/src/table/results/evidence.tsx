import { i18n } from '../../words/i18n.js';

/**
 * What a check found, in the checker's own English. In another language the findings around it say enough, unless the
 * check failed: then it is what one would pass on to the room's operator.
 */
export const Evidence = ({ sentences, isGrave }: { sentences: string[]; isGrave: boolean }) =>
  sentences.length > 0 &&
  (isGrave || i18n.locale === 'en') && (
    <p lang="en" dir="ltr">
      {sentences.join(' ')}
    </p>
  );
