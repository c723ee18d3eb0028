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
  /** Lines that it must print, in this order. */
  prints: string[];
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
  const fences = new MarkdownIt().parse(markdown, {}).filter(({ type }) => type === 'fence');
  return fences.flatMap(({ info, map, content }, index) => {
    const [name, ...marks] = info.split(/[\s{:]+/);
    const file = marks.find((mark) => mark.startsWith('file='))?.slice('file='.length);
    const language = file ? 'sh' : LANGUAGES[name];
    const code = file ? `cat > '${file}' <<'END-OF-FILE'\n${content}END-OF-FILE` : content;
    const mode = marks.find((mark) => mark === 'fails' || mark === 'check-only') ?? 'run';
    const next = fences[index + 1];
    const prints =
      mode !== 'check-only' && next?.info === 'text output' ? next.content.trimEnd().split('\n') : [];
    return language ? [{ language, mode, line: map[0] + 1, code, prints }] : [];
  });
}
