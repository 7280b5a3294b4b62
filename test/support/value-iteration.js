/** Pig solved the plain way, with none of the solver's ideas: sweep every position until none moves. */
export function valueIteration(goal, tolerance = 1e-14) {
  const wins = new Float64Array(goal ** 3);
  const indexOf = (score, opponent, turn) => (score * goal + opponent) * goal + turn;
  const at = (score, opponent, turn) =>
    score + turn >= goal ? 1 : wins[indexOf(score, opponent, turn)];
  const hold = (score, opponent, turn) => 1 - at(opponent, score + turn, 0);
  function roll(score, opponent, turn) {
    let total = 1 - at(opponent, score, 0);
    for (let face = 2; face <= 6; face++) total += at(score, opponent, turn + face);
    return total / 6;
  }

  for (let change = 1; change > tolerance;) {
    change = 0;
    for (let score = goal - 1; score >= 0; score--) {
      for (let opponent = goal - 1; opponent >= 0; opponent--) {
        for (let turn = goal - score - 1; turn >= 0; turn--) {
          const best = Math.max(
            roll(score, opponent, turn),
            turn > 0 ? hold(score, opponent, turn) : 0,
          );
          change = Math.max(change, Math.abs(best - at(score, opponent, turn)));
          wins[indexOf(score, opponent, turn)] = best;
        }
      }
    }
  }
  return {roll, hold};
}
