export { showdownChances, type ShowdownChances } from './chances.js';
export { bestFive, type PokerLabel, pokerLabel } from './label.js';
export { HAND_CATEGORIES, type HandCategory, strengthOf } from './strength.js';
export { pokerLabelText } from './words.js';
