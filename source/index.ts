export {getDecision, playGame, playTurn} from './games/pig/commands/library.js';
export {Planet, Rocket, RocketException} from './games/lander/commands/library.js';
export {par, type Par, type ParOptions} from './games/lander/commands/solvers.js';
