#!/usr/bin/env node
// Runs the bundle beside it, from the bytecode that the build saved if that is safe to use.
const {readFileSync, statSync} = require('node:fs');
const {Script} = require('node:vm');

const filename = `${__dirname}/app.js`;
const source = readFileSync(filename);

// V8 checks only its own version and the source's length, and crashes on any other mismatch.
// The program's size tells one packager's build of a version from another's.
const thisNode = () =>
  `${process.version} ${process.platform} ${process.arch} ${statSync(process.execPath).size}\n`;

function checksum(bytecode) {
  const {crc32} = require('node:zlib');
  return `${crc32(source)} ${crc32(bytecode)}\n`;
}

/** The cache is a line for each check, and then the bytecode. */
function savedBytecode() {
  try {
    const cache = readFileSync(`${__dirname}/app.cache`);
    const node = thisNode();
    if (cache.toString('latin1', 0, node.length) !== node) return undefined;
    const start = cache.indexOf('\n', node.length) + 1;
    const bytecode = cache.subarray(start);
    const isIntact = cache.toString('latin1', node.length, start) === checksum(bytecode);
    return isIntact ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(source.toString(), {filename, cachedData: savedBytecode()});

// For the build, which runs the command to fill the cache.
exports.script = script;
exports.cacheOf = (bytecode) =>
  Buffer.concat([Buffer.from(thisNode() + checksum(bytecode)), bytecode]);

script.runInThisContext()(require, filename, __dirname);
