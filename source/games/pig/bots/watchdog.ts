import {BotError, type Bot} from './bot-error.js';

const CHECK_EVERY = 100;

/** `hang` rejects once the count of answers has stood still for longer than the bot's patience. */
export function watchForHang(bot: Bot, answers: () => number | undefined) {
  let timer: NodeJS.Timeout | undefined;
  const hang = new Promise<never>((_, reject) => {
    let last = answers();
    let since = performance.now();
    timer = setInterval(() => {
      if (answers() !== last) [last, since] = [answers(), performance.now()];
      if (performance.now() - since < bot.patience * 1000) return;
      reject(new BotError(bot, `hung (silent for ${bot.patience} s)`, last));
    }, CHECK_EVERY);
  });
  return {hang, stop: () => clearInterval(timer)};
}
