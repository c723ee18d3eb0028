export { type Frontmatter, keyLine, readFrontmatter } from './read.ts';
export { updateFrontmatter } from './update.ts';
export { writeFrontmatter } from './write.ts';
