/** The slow and obvious solver. It knows no rule of a shot: it only sums the game engine's own weighted outcomes. */
import { sum } from '../../../../lib/core/numbers';
import { choicesFor, outcomesFor } from '../../../../lib/golf/rules/answers';
import { usualAccuracy } from '../../../../lib/golf/rules/checks';
import { scoreAfter } from '../../../../lib/golf/rules/hole';
import { answerShot, needOfShot, startShot, strokesFor } from '../../../../lib/golf/rules/shot';

function remembering(keyOf, compute) {
  const known = new Map();
  return (...input) => {
    const key = keyOf(...input);
    if (!known.has(key)) known.set(key, compute(...input));
    return known.get(key);
  };
}

/** All that the rest of a shot depends on. Its path matters only while an obstacle lies ahead. */
const stateOf = ({ stage, focus, held, club, shape, distance, maySpin, ball, flight }) =>
  stage === 'spin' || stage === 'wind' || stage === 'hill'
    ? `${stage} ${focus} ${ball}`
    : `${stage} ${focus} ${held} ${stage === 'distance' && club} ${shape} ${distance} ${maySpin} ${flight?.way} ${flight?.obstacles.length}`;

/** Gives the least mean score of a ball by its hex, the strokes taken and the focus left. */
export function plainSolver(field, rules, wind) {
  const accuracy = usualAccuracy(rules);
  const valueAt = remembering(
    (...state) => state.join(),
    (from, strokes, focus) => {
      const inPlay = remembering(stateOf, (shot) => {
        const need = needOfShot(shot);
        const after = (answer) => worth(answerShot(shot, answer));
        return need.kind === 'roll'
          ? sum(outcomesFor(need, accuracy).map(({ value, chance }) => chance * after(value)))
          : Math.min(...choicesFor(need).map(after));
      });
      function worth(shot) {
        if (shot.ending === null) return inPlay(shot);
        const taken = strokes + strokesFor(rules, shot.ending);
        return scoreAfter(rules, shot.ending, taken) ?? valueAt(shot.ball, taken, shot.focus);
      }
      return worth(startShot({ rules, field, from, wind, accuracy }, focus));
    },
  );
  return valueAt;
}

export function plainExpected(field, rules, focus, wind) {
  const valueAt = plainSolver(field, rules, wind);
  return Math.min(...field.tees.map((tee) => valueAt(tee, 0, focus)));
}
