import { Application, Converter, PageEvent, ReflectionKind } from 'typedoc';
import { SUBPATHS } from '../build/entries.ts';

/** The source file of each public entry, and the name by which it is imported. */
function publicEntries(): Map<string, string> {
  const modules = Object.entries(SUBPATHS).flatMap(([name, subpaths]) =>
    ['', ...subpaths.map((subpath) => `/${subpath}`)].map((path): [string, string] => [
      `packages/${name}/src${path}/index.ts`,
      `@agentfmt/${name}${path}`,
    ]),
  );
  // A name that several entries export is described under the first: core, then the other main entries.
  return new Map(
    modules.sort(([, a], [, b]) => a.split('/').length - b.split('/').length || a.length - b.length),
  );
}

/** Runs typedoc with the options in typedoc.json, for one page an entry. */
export async function writeApi(): Promise<void> {
  const entries = publicEntries();
  const app = await Application.bootstrapWithPlugins({ entryPoints: [...entries.keys()] });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    // typedoc names a module after its folder: core/src/text.
    for (const module of project.getChildrenByKind(ReflectionKind.Module))
      module.name = entries.get(`packages/${module.name}/index.ts`) ?? module.name;
  });
  app.renderer.on(PageEvent.END, (page) => {
    // typedoc links to MAX_SIZE as #max_size, where VitePress would make it #max-size.
    page.contents =
      page.contents?.replace(
        /^### (\w+\\_[\w\\]+)$/gm,
        (heading, name: string) => `${heading} {#${name.replaceAll('\\', '').toLowerCase()}}`,
      ) ?? '';
  });
  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateOutputs(project);
  }
  if (!project || app.logger.hasErrors()) throw new Error('typedoc failed.');
}
