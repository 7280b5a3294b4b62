import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Decoder} from '../../source/terminal/decoder.js';

function decode(...chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.flush()].map(
    ({type, name, phase}) =>
      type === 'key' ? `${name}${phase === 'press' ? '' : ` ${phase}`}` : type,
  );
}

const SAMPLES = [
  ['rRh', ['r', 'r', 'h']],
  ['é猪🐷', ['é', '猪', '🐷']],
  ['\r\n \u007F\u0003', ['enter', 'space', 'backspace', 'ctrl+c']],
  ['^[B^OB^[1;1:3B', ['down', 'down', 'down release']],
  ['^^[A', ['escape', 'up']],
  ['^2', ['escape', '2']],
  ['^[32u^[32;1:2u^[32;1:3u', ['space', 'space repeat', 'space release']],
  ['^[32;5:3u', ['space release']],
  ['^[114;65u^[47:63;2;63u^[57400;129;49u', ['r', '?', '1']],
  ['^[99;5u^[1089::99;5u^[122;69u', ['ctrl+c', 'ctrl+c', 'ctrl+z']],
  ['^[<0;5;5M^[<0;5;5m^[<64;5;5M^[<35;5;5M', ['mouse', 'mouse release']],
  ['^[M rr^[M#rr', ['mouse', 'mouse release']],
  ['^[I^[O^[?31u^[?1u', ['blur', 'reports-releases']],
  ['^[200~rrh^[Aq\r^[201~h', ['paste', 'h']],
  ['^[1;5P^OP^[[A^[15~^[57441u^r^[114;3u^[99999999999u', []],
  ['^]11;rgb:0/0/0\u0007^P1$r0m^\\^[?62;4c', []],
  ['^[12\u0003', ['ctrl+c']],
].map(([text, inputs]) => [text.replaceAll('^', '\u001B'), inputs]);

test.each(SAMPLES)('reads %j', (text, inputs) => {
  expect(decode(text)).toEqual(inputs);
});

test('a lone Esc is the key, once nothing follows it', () => {
  expect(new Decoder().push('\u001B')).toEqual([]);
  expect(decode('\u001B')).toEqual(['escape']);
});

function split(text, cuts) {
  const characters = Array.from(text);
  const places = [
    0,
    ...cuts.map((cut) => cut % (characters.length + 1)),
    characters.length,
  ].toSorted((a, b) => a - b);
  return places.slice(1).map((end, index) => characters.slice(places[index], end).join(''));
}

test('known sequences mean the same in any order, however they are split', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SAMPLES)), fc.array(fc.nat()), (samples, cuts) => {
      const text = samples.map(([each]) => each).join('');
      expect(decode(...split(text, cuts))).toEqual(samples.flatMap(([, inputs]) => inputs));
    }),
    {numRuns: 1000},
  );
});

test('noise means the same however it is split', () => {
  const piece = fc.constantFrom(
    ...Array.from('\u001B\u001B\u001B[[[OM<?;:019~umAP]\\\u0007\r\n r🐷'),
    '\u001B[200~',
    '\u001B[201~',
  );
  fc.assert(
    fc.property(
      fc.array(piece, {maxLength: 40, size: 'max'}),
      fc.array(fc.nat()),
      (pieces, cuts) => {
        expect(decode(...split(pieces.join(''), cuts))).toEqual(decode(pieces.join('')));
      },
    ),
    {numRuns: 5000},
  );
});
