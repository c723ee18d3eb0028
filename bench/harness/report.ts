import { readFileSync } from 'node:fs';

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`### ${title}\n\n${lines.join('\n')}\n`);
}

/** Three significant digits, in the unit that suits. */
export function duration(ms: number): string {
  const [unit, scale] = ms < 1e-3 ? ['ns', 1e6] : ms < 1 ? ['µs', 1e3] : ms < 1e3 ? ['ms', 1] : ['s', 1e-3];
  return `${Number((ms * scale).toPrecision(3))} ${unit}`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
}

export function versions(...packages: string[]): string {
  const manifest = (name: string): URL => new URL(`../../node_modules/${name}/package.json`, import.meta.url);
  return packages
    .map((name) => `${name} ${JSON.parse(readFileSync(manifest(name), 'utf8')).version}`)
    .join(', ');
}
