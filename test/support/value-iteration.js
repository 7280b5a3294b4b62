// The family solved the plain way, with its rules written afresh and none of the solver's ideas.

const FACES = [1, 2, 3, 4, 5, 6];
const twoDice = (result) => FACES.flatMap((a) => FACES.map((b) => result(a, b)));

const BUST = 0;
const WIPE = -1;

/** What each equally likely roll adds. */
const ROLLS = {
  pig: [BUST, 2, 3, 4, 5, 6],
  piglet: [BUST, 1],
  'two-dice': twoDice((a, b) => (a + b === 2 ? WIPE : a === 1 || b === 1 ? BUST : a + b)),
  'big-pig': twoDice((a, b) =>
    a + b === 2 ? 25 : a === 1 || b === 1 ? BUST : a === b ? 4 * a : a + b,
  ),
};

/** The largest of `gapAt` over every position, taken from the end of the game. */
function widest(goal, turnsFrom, gapAt) {
  let most = 0;
  for (let score = goal - 1; score >= 0; score--) {
    for (let opponent = goal - 1; opponent >= 0; opponent--) {
      for (let turn = turnsFrom(score) - 1; turn >= 0; turn--) {
        most = Math.max(most, Math.abs(gapAt(score, opponent, turn)));
      }
    }
  }
  return most;
}

function rollOrHold(goal, at, rolls) {
  const hold = (score, opponent, turn) => 1 - at(opponent, score + turn, 0);
  function roll(score, opponent, turn) {
    let total = 0;
    for (const adds of rolls) {
      if (adds > 0) total += at(score, opponent, turn + adds);
      else total += 1 - at(opponent, adds === WIPE ? 0 : score, 0);
    }
    return total / rolls.length;
  }
  return {
    turnsFrom: (score) => goal - score,
    choices: (score, opponent, turn) => [
      roll(score, opponent, turn),
      turn > 0 ? hold(score, opponent, turn) : 0,
    ],
  };
}

function hog(goal, at) {
  // For each number of dice, the chance of each sum. A 1 makes it 0.
  const throws = [];
  let alive = [1];
  while (throws.length < 30) {
    const fewer = alive;
    alive = Array.from({length: fewer.length + 6}, (_, points) =>
      FACES.slice(1).reduce((sum, face) => sum + (fewer[points - face] ?? 0) / 6, 0),
    );
    throws.push(alive.with(0, 1 - alive.reduce((a, b) => a + b)));
  }
  const after = (score, opponent) => (score >= goal ? 1 : 1 - at(opponent, score, 0));
  return {
    turnsFrom: () => 1,
    choices: (score, opponent) =>
      throws.map((sums) =>
        sums.reduce((total, chance, points) => total + chance * after(score + points, opponent), 0),
      ),
  };
}

/** Gives `choices`, the chances after a roll and a hold, or in Hog with each number of dice. */
export function valueIteration(goal, tolerance = 1e-14, rules = 'pig') {
  const wins = new Float64Array(goal ** 3);
  const indexOf = (score, opponent, turn) => (score * goal + opponent) * goal + turn;
  const at = (score, opponent, turn) =>
    score + turn >= goal ? 1 : wins[indexOf(score, opponent, turn)];
  const game = rules === 'hog' ? hog(goal, at) : rollOrHold(goal, at, ROLLS[rules]);
  function update(score, opponent, turn) {
    const before = at(score, opponent, turn);
    const best = game.choices(score, opponent, turn).reduce((a, b) => Math.max(a, b));
    return (wins[indexOf(score, opponent, turn)] = best) - before;
  }
  while (widest(goal, game.turnsFrom, update) > tolerance);
  return game;
}

/** The most by which a solution differs from value iteration, after any choice anywhere. */
export const widestGap = ({turnsFrom, choices}, solution) =>
  widest(solution.goal, turnsFrom, (...position) => {
    const {roll, hold, dice = [roll, hold ?? 0]} = solution.odds(...position);
    return Math.max(...choices(...position).map((chance, at) => Math.abs(chance - dice[at])));
  });
