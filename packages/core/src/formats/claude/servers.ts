import type { Tree } from '../../internal/files/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { isFields, valueAt } from '../../internal/values/index.ts';
import { type Agent, type Reader, readServer, type Source } from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { inlineConfigs, type PluginManifest, pathsIn } from './layout.ts';

export const SERVERS_FILE = '.mcp.json';

/** Those of the manifest, of the files that it names, and of `.mcp.json`. Of two with one name, the later counts. */
export function readServers(tree: Tree, manifest: Source<PluginManifest>, reader: Reader): Agent['servers'] {
  const read = (config: unknown, path: Path, staysHome?: true): Agent['servers'] => {
    const home = valueAt(config, ['mcpServers']) === undefined ? path : [...path, 'mcpServers'];
    const servers = valueAt(config, home.slice(path.length));
    if (!isFields(servers)) {
      reader.leave({
        path,
        impact: 'breaks',
        message: 'its MCP servers cannot be read, so they stay behind',
      });
      return [];
    }
    if (Object.keys(servers).length === 0)
      reader.leave({ path, impact: 'none', message: 'it has no servers' });
    return Object.entries(servers).flatMap(([id, own]) => {
      if (!isFields(own)) return [];
      const { server, shared } = readServer(id, own);
      return { value: { ...server, home }, path, written: shared, ...(staysHome && { staysHome }) };
    });
  };
  const inline = manifest.peek('mcpServers');
  manifest.skip('mcpServers');
  const entries = [SERVERS_FILE, ...pathsIn(inline)].flatMap((path) => (path && tree.find(path)) || []);
  const servers = [
    ...[...new Set(entries)].flatMap(({ path, kind, ignored }) => {
      const config = tree.peekJson(path);
      if (kind === 'file' && isFields(config)) tree.json(path);
      return read(config, [path], ignored && true);
    }),
    ...inlineConfigs(inline, [...manifest.path, 'mcpServers']).flatMap(({ config, path }) =>
      read(config, path),
    ),
  ];
  const languages = manifest.peek('lspServers');
  const names = isFields(languages) ? ` (${listWords(Object.keys(languages))})` : '';
  manifest.leave(
    'lspServers',
    `its language servers${names} stay behind, and must be set up again`,
    'breaks',
  );
  return [...new Map(servers.map((server) => [server.value.id, server])).values()];
}
