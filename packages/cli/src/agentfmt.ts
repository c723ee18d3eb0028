#!/usr/bin/env node
// Compiling the command takes longer than most of its runs, so it starts from the build's bytecode where that fits.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CODE_CACHE } from './code-cache.ts';

const filename = join(__dirname, 'main.js');
const cache = join(__dirname, CODE_CACHE);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require);
