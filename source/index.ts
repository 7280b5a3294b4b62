export {getDecision, playGame, playTurn} from './games/pig/commands/library.js';
export {match, odds, policy} from './games/pig/commands/solvers.js';
export type {
  HogOdds,
  HogPolicy,
  Match,
  Odds,
  Policy,
  Strategy,
} from './games/pig/commands/solvers.js';
export {Planet, Rocket, RocketException} from './games/lander/commands/library.js';
export {par, type Par} from './games/lander/commands/solvers.js';
export {descentPar, type DescentPar} from './games/descent/commands/solvers.js';
