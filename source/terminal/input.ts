import {Decoder, type Input} from './decoder.js';

/** Milliseconds after which a lone Esc is the key, and after which the rest of anything else is lost. */
const PATIENCE = {escape: 40, rest: 1500};
/** Nobody types this many characters in one read: it is a paste that the terminal did not bracket. */
const PASTE_LENGTH = 500;
const PASTE_GAP = 100;

const isTyping = (input: Input): boolean =>
  input.type === 'key' && (input.text !== undefined || input.name === 'enter');

/** The one reader of the keyboard and mouse. Keys that arrive together are delivered together. */
export function readInput(stdin: NodeJS.ReadableStream, deliver: (inputs: Input[]) => void): void {
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;
  let pastingUntil = 0;
  stdin.setEncoding('utf8');
  stdin.on('data', (chunk: string) => {
    clearTimeout(timer);
    const inputs = decoder.push(chunk);
    const {waitingFor} = decoder;
    if (waitingFor) timer = setTimeout(() => deliver(decoder.flush()), PATIENCE[waitingFor]);

    const now = performance.now();
    const isPaste = now < pastingUntil || inputs.filter(isTyping).length > PASTE_LENGTH;
    if (isPaste && inputs.some(isTyping)) pastingUntil = now + PASTE_GAP;
    deliver(isPaste ? inputs.filter((input) => !isTyping(input)) : inputs);
  });
}
