import type { Tree } from '../../internal/files/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { type Hooks, type Reader, readHooks, type Source } from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { inlineConfigs, PLUGIN_HOOKS, type PluginManifest, pathsIn } from './layout.ts';

/** Those of the manifest, of the files that it names, and of the usual file. */
export function readPluginHooks(tree: Tree, manifest: Source<PluginManifest>, reader: Reader): Hooks {
  const inline = manifest.peek('hooks');
  manifest.skip('hooks');
  const files = new Set(
    [PLUGIN_HOOKS, ...pathsIn(inline)].flatMap((path) => (path && tree.find(path)?.path) || []),
  );
  const read = (config: unknown, path: Path): Hooks => {
    if (!isFields(config)) return readHooks(config, path);
    const { hooks, description, $schema, ...events } = config;
    if (hooks === undefined) return readHooks(events, path);
    if (description !== undefined)
      reader.leave({ path: [...path, 'description'], value: description, impact: 'none' });
    return readHooks(hooks ?? config, path, [...path, 'hooks']);
  };
  const all = [
    ...inlineConfigs(inline, [...manifest.path, 'hooks']).map(({ config, path }) => read(config, path)),
    ...[...files].map((file): Hooks => {
      const config = tree.peekJson(file);
      const found = read(config, [file]);
      if (!tree.file(file))
        return { ...found, hooks: found.hooks.map((hook) => ({ ...hook, staysHome: true })) };
      if (isFields(config)) tree.parsed.set(file, config);
      tree.use(file);
      return found;
    }),
  ];
  return {
    hooks: all.flatMap(({ hooks }) => hooks),
    restrictions: all.flatMap(({ restrictions }) => restrictions),
  };
}
