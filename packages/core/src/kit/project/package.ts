import type { ProjectApp } from './app.ts';

/** An app's tables for a folder that is all its own. It may be a project as well, so it is read for both. */
export function packageOf(app: ProjectApp): ProjectApp {
  const { shelf, skills, parts, asPackage } = app;
  const atRoot = (folders: readonly string[]): string[] => [
    ...folders.flatMap((folder) => (folder.startsWith(`${shelf}/`) ? folder.slice(shelf.length + 1) : [])),
    ...folders,
  ];
  return {
    ...app,
    ...asPackage,
    skills: { ...skills, folders: atRoot(skills.folders) },
    parts: parts.map((place) => ({ ...place, folders: atRoot(place.folders) })),
    hooks: undefined,
  };
}
