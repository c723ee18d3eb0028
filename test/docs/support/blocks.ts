import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

const LANGUAGES = { ts: 'ts', typescript: 'ts', sh: 'sh', bash: 'sh', shell: 'sh' };

export interface Block {
  language: 'ts' | 'sh';
  mode: 'run' | 'fails' | 'check-only';
  line: number;
  code: string;
}

/** Every page that people wrote, by its path from the root. */
export function writtenPages() {
  const inside = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
  const readmes = inside('packages').map((folder) => `${folder}/README.md`);
  return ['README.md', ...readmes, ...inside('docs'), ...inside('docs/guide')].filter(
    (page) => page.endsWith('.md') && existsSync(join(root, page)),
  );
}

export function blocksOf(markdown: string): Block[] {
  return new MarkdownIt().parse(markdown, {}).flatMap(({ type, info, map, content }) => {
    const [name, ...marks] = info.split(/[\s{:]+/);
    const language = type === 'fence' && LANGUAGES[name];
    const mode = marks.find((mark) => mark === 'fails' || mark === 'check-only') ?? 'run';
    return language ? [{ language, mode, line: map[0] + 1, code: content }] : [];
  });
}
