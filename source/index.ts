export {getDecision, playGame, playTurn} from './plain/pig-library.js';
export {Planet, Rocket, RocketException} from './plain/rocket.js';
