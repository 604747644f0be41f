/** Writes and reads answers as short lines of text, such as `roll 3 5` or `aim NE left 4`. */
import { DIRECTION_NAMES, hexName, parseDirection, parseHexName } from '../../core/hex/names';
import { type Answer, KEEP, REROLL } from './answers';
import { CLUBS, SHAPES } from './clubs';

export function writeAnswer(answer: Answer): string {
  switch (answer.kind) {
    case 'roll':
      return `roll ${answer.dice.join(' ')}`;
    case 'gimme':
    case 'next':
      return answer.kind;
    case 'order':
      return `order ${answer.sides.map((side) => side + 1).join(' ')}`;
    case 'declare':
      return `${answer.shape} ${answer.club}`;
    case 'focus':
      return answer.reroll ? 'reroll' : 'keep';
    case 'aim': {
      const { direction, bend } = answer.aim;
      return `aim ${DIRECTION_NAMES[direction]}${bend ? ` ${bend.turn < 0 ? 'left' : 'right'} ${bend.after}` : ''}`;
    }
    case 'spin':
    case 'wind':
      return `${answer.kind} ${answer.direction === null ? 'none' : DIRECTION_NAMES[answer.direction]}`;
    case 'tee':
    case 'drop':
      return `${answer.kind} ${hexName(answer.hex)}`;
    case 'clock':
      return `clock ${answer.atMs}`;
  }
}

function parseAim([name = '', side, after]: readonly string[]): Answer | null {
  const direction = parseDirection(name);
  if (direction === null || ![undefined, 'left', 'right'].includes(side)) return null;
  const turn = side === 'left' ? -1 : 1;
  return { kind: 'aim', aim: { direction, bend: side ? { after: Number(after), turn } : null } };
}

/** Returns null if the text is not an answer. Only the game can say whether an answer is legal. */
export function parseAnswer(text: string): Answer | null {
  const [verb, ...words] = text.trim().toLowerCase().split(/\s+/);
  const rest = words.join(' ');
  const [direction, hex] = [parseDirection(rest), parseHexName(rest)];
  switch (verb) {
    case 'roll':
      return { kind: 'roll', dice: words.map(Number) };
    case 'gimme':
    case 'next':
      return { kind: verb };
    case 'order':
      return { kind: 'order', sides: words.map((word) => Number(word) - 1) };
    case 'keep':
      return KEEP;
    case 'reroll':
      return REROLL;
    case 'aim':
      return parseAim(words);
    case 'spin':
      return direction !== null || rest === 'none' ? { kind: 'spin', direction } : null;
    case 'wind':
      return direction === null ? null : { kind: 'wind', direction };
    case 'tee':
    case 'drop':
      return hex === null ? null : { kind: verb, hex };
    case 'clock':
      return /^\d{1,15}$/.test(rest) ? { kind: 'clock', atMs: Number(rest) } : null;
    default: {
      const [shape, club] = [SHAPES.find((each) => each === verb), CLUBS.find((each) => each === rest)];
      return shape && club ? { kind: 'declare', club, shape } : null;
    }
  }
}
