import {shorten} from '../../../common/text.js';
import {positionAt} from '../positions.js';

export interface Bot {
  name: string;
  goal: number;
  /** Seconds without an answer that count as a hang. */
  patience: number;
}

export class BotError extends Error {
  /** `index` is the position that the bot was being asked about, where that is known. */
  constructor({name, goal}: Bot, fault: string, index?: number, detail = '') {
    const at = index === undefined ? undefined : positionAt(index, goal);
    const place = at ? ` at score ${at.score}, opponent ${at.opponent}, turn ${at.turn}` : '';
    const words = shorten(detail.trim().replaceAll(/\s+/g, ' '), 200);
    super(`The bot ${name} ${fault}${place}${words ? `: ${words}` : '.'}`);
  }
}
