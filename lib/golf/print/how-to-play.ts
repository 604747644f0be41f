import type { RulesText } from '../../core/print/text-pages';

export const HOW_TO_PLAY_GOLF: RulesText = [
  [
    'Get ready',
    'You need three dice and a pencil. Write four different numbers from 1 to 6 in your accuracy boxes. A check is a roll of one die, and it passes on one of your numbers.',
    'Roll two dice, and cross out as many focus boxes as they differ by. For each hole roll one die, find it on the wind template, and draw that arrow in the hole’s hexagon. Then start from any of the hole’s tees.',
  ],
  [
    'Take a shot',
    '1. In trees, pass a check first, or the stroke is lost. If you pass, no tree can stop this shot.',
    '2. Name a club, and say straight or curved. A wood rolls 3 dice (fairway only), an iron 2, a wedge 1. Sand allows 1 die, straight. The green allows the putter alone: 1 die.',
    '3. Roll the distance, less 2 from rough or trees.',
    '4. Make an accuracy check, except from sand or the green. Failing halves the distance, rounded up.',
    '5. The shot is fluffed, and the ball stays, at a distance of 2 or less from rough, 1 from sand, or 0 or less from trees.',
    '6. Aim, and move exactly that many hexes. A curved shot goes at least 3 hexes (a putt at least 1), then has to bend once by 60°, if it is long enough.',
    '7. Flying over trees takes one check; fail, and the ball stops in the first of them. A putt that runs over the cup takes a check too; pass, and it is holed.',
    '8. If you passed for accuracy and landed on fairway or green, you may spin the ball to a dry neighboring hex.',
    '9. Roll two dice: the wind moves the ball by their difference.',
    '10. If it now lies on a hill, roll one die and move it along the arrows, once.',
  ],
  [
    'Where the ball stops',
    'A ball that ends any of these moves on the cup is holed. Sand and trees end a shot at once, and catch a ball that wind or a hill moves. A ball on the green beside the cup is a gimme: one stroke, no roll.',
    'A shot is one stroke, or two if it ends in water or off the sheet. From water, drop the ball on the last dry hex of its way. From off the sheet, go back to where you hit it. If you are not in after ten strokes, write down 14.',
  ],
  [
    'Focus',
    'Cross out a focus box to repeat the distance roll or the check that you just made, as often as you can pay. Wind and hills are never rolled again.',
  ],
  [
    'What a hex counts as',
    'From easy to hard, the terrains are green, fairway, rough, sand, trees and water. A mixed hex is its easiest one in an easy game and its hardest in a hard game. In a standard game it is its largest, or the easier of equals. Inside another hole’s dashed line, fairway and green are rough.',
  ],
  [
    'Who wins',
    'Take shots in turn. The winner of a hole goes last on the next; after a tie, reverse the order.',
    'Stroke play: the fewest strokes, with ties played off from hole 1. Match play: the most holes. Stableford: 2 points for par, one more or less for each stroke, never below 0. Speed golf: the shortest time. Pairs take turns with one ball (foursomes) or count their better ball (four-ball).',
  ],
  [
    'The driving range',
    'You have six focus points and ten balls, each from a tee marked R. A zone scores once, when a ball comes to rest in it. Hit them all with a ball to spare for 5 more points.',
  ],
];
