import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const dist = join(root, 'docs/.vitepress/dist');

const SOURCES = ['docs', 'examples', 'schemas', 'scripts/docs', 'packages/core/dist'];

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Builds the site unless it is newer than its sources. Built packages are left alone: other tests are using them. */
export async function buildSite() {
  const builtAt = changedAt(join(dist, 'playground.html'));
  const isNewer = (folder: string) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).some(
      (file) =>
        !/^\.vitepress($|.(dist|cache|\.temp))/.test(file) && changedAt(join(root, folder, file)) > builtAt,
    );
  const hasPackages = existsSync(join(root, 'packages/core/dist'));
  if (hasPackages && !SOURCES.some(isNewer)) return;
  // A benchmark points tsx at the built packages, but the reference is generated from the source.
  const env = { ...process.env, NODE_ENV: 'production', TSX_TSCONFIG_PATH: undefined };
  try {
    await promisify(execFile)('npm', ['run', hasPackages ? 'docs:site' : 'docs:build'], { cwd: root, env });
  } catch (error) {
    // A dead link is found after the pages are written, and they must not pass for a finished build.
    rmSync(dist, { recursive: true, force: true });
    throw error;
  }
}

/** Serves the built site on loopback, and an empty page at `/blank`. */
export async function serveSite() {
  const server = createServer((request, response) => {
    if (request.url === '/blank')
      return response.writeHead(200, { 'content-type': 'text/html' }).end('<link rel="icon" href="data:,">');
    const file = join(
      dist,
      new URL(request.url ?? '/', 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html'),
    );
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' });
    response.end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close(),
  };
}
