import type { RulesText } from '../../core/print/text-pages';

export const HOW_TO_PLAY_DARTS: RulesText = [
  [
    'A throw',
    'Lay the board flat, and roll one die onto it. Add up the numbers of all the areas that the die touches, and multiply that by the face it shows.',
    '3 × (2 + 4) = 18 is the score of a 3 that lies across a 2 and a 4.',
    'A die on the outer line scores what it touches, and one that is clear of the board scores nothing.',
    'Everyone starts with 100, and takes each throw off what they have left.',
  ],
  [
    'Two players',
    'Throw once each, in turn. Whoever first gets down to 5 or less wins.',
    'A throw that would take you below 0 does not count: you keep what you had.',
  ],
  [
    'Three to five players',
    'Play in rounds. In each, every player makes one throw fewer than there are players in as the round begins, and has to make them all.',
    'Go below 0, and you are out at once. Exactly 0 is safe.',
    'After each round, whoever has the most left is out too. If several share the most, they all stay in.',
    'The last player in wins. These rules hold to the end, even when only two remain.',
  ],
];
