import { editToml } from '../../internal/toml/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import type { PrintBase } from '../../kit/index.ts';

export { parseToml } from '../../internal/toml/index.ts';

export const printToml = (draft: Fields, base?: PrintBase): string => editToml(base?.text ?? '', draft);
