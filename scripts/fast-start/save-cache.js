// Opens the menu of the built command on a pretend terminal, and saves the bytecode that it took.
import {writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {resolve} from 'node:path';
import vm from 'node:vm';

let app;
vm.Script = class extends vm.Script {
  constructor(...parameters) {
    super(...parameters);
    app = this;
  }
};

Object.assign(process.stdin, {isTTY: true, setRawMode() {}});
Object.assign(process.stdout, {isTTY: true});
process.on('exit', () => writeFileSync('dist/app.cache', app.createCachedData()));
createRequire(import.meta.url)(resolve('dist/cli.cjs'));
