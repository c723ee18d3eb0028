// The packages that a script cannot run without, by the names under which they are installed.
import { isFields, valueAt } from '../../internal/values/index.ts';
import { namesAt } from './find.ts';

export interface Package {
  readonly language: 'Python' | 'Node';
  readonly name: string;
}

/** The part of Python's own library that scripts use. */
const OF_PYTHON =
  'abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2 cProfile calendar cmath cmd codecs collections colorsys concurrent configparser contextlib contextvars copy csv ctypes curses dataclasses datetime decimal difflib dis doctest email enum errno fcntl filecmp fileinput fnmatch fractions ftplib functools gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib inspect io ipaddress itertools json keyword linecache locale logging lzma math mimetypes mmap msvcrt multiprocessing netrc numbers operator optparse os pathlib pdb pickle pkgutil platform plistlib posixpath pprint pstats pty pwd py_compile queue random re readline resource runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile termios textwrap threading time timeit tkinter token tokenize tomllib traceback tracemalloc tty types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg wsgiref xml xmlrpc zipfile zlib zoneinfo';

const OF_NODE =
  'assert async_hooks buffer child_process cluster crypto dgram dns events fs http http2 https module net os path perf_hooks process querystring readline stream string_decoder timers tls tty url util v8 vm worker_threads zlib';

const BUILT_IN = /* @__PURE__ */ (() => ({
  Python: new Set(OF_PYTHON.split(' ')),
  Node: new Set(OF_NODE.split(' ')),
}))();

/** The well-known Python packages that are imported by another name. */
const PROVIDERS: Readonly<Record<string, string>> = {
  bs4: 'beautifulsoup4',
  cv2: 'opencv-python',
  dateutil: 'python-dateutil',
  docx: 'python-docx',
  dotenv: 'python-dotenv',
  fitz: 'pymupdf',
  google_oauth2: 'google-auth',
  googleapiclient: 'google-api-python-client',
  jwt: 'pyjwt',
  PIL: 'pillow',
  pptx: 'python-pptx',
  sklearn: 'scikit-learn',
  yaml: 'pyyaml',
};

const PYTHON_IMPORT =
  /^[ \t]{0,20}(?:from (?=[\w.]{1,200} import )|import (?=[\w., ]{1,200}[ \t]{0,9}(?:#|\r?$)))([a-zA-Z]\w{0,60})/gm;

/** Some imports, and what the script does where they fail. */
const TRIED =
  /^([ \t]{0,20})try:[^\n]{0,200}\n(?:\1[ \t][^\n]{0,200}\n){1,12}\1except\b[^\n]{0,200}\n((?:\1[ \t][^\n]{0,200}\n){0,12})/gm;

/** Not a path, nor a name with a scheme such as `node:fs`. */
const NODE_IMPORT =
  /(?:^(?:import|\}|export)(?: [^\n'"]{0,300}?)? from |^import |^(?:const|let|var|\}) [^\n'"]{0,200}?\brequire\()['"]((?:@[\w.-]{1,60}\/)?\w[\w.-]{0,60})['"/]/gm;

function pythonImports(text: string): string[] {
  // A long string may show code, and an import that the script can do without is no need.
  const code = text
    .split(/"""|'''/)
    .filter((_, index) => index % 2 === 0)
    .join('')
    .replace(TRIED, (whole, _, otherwise: string) => (/\b(exit|raise)\b/.test(otherwise) ? whole : ''));
  // Many packages share the name `google`, and the word after it tells them apart.
  return namesAt(
    code.replace(
      /\b(from google import|import google\.|from google\.) ?(\w{1,60})[^\n]*/g,
      'import google_$2',
    ),
    PYTHON_IMPORT,
  );
}

/** One that cannot be read installs nothing. */
function dependenciesIn(manifest: string): string[] {
  try {
    const listed = valueAt(JSON.parse(manifest), ['dependencies']);
    return Object.keys(isFields(listed) ? listed : {}).filter((name) => /^@?\w[\w./-]*$/.test(name));
  } catch {
    return [];
  }
}

/** Those that a script imports, or that a list of requirements names. `isOwn` knows the agent's own modules. */
export function packagesOf(file: string, text: string, isOwn: (module: string) => boolean): Package[] {
  const outside = (language: Package['language'], names: readonly string[]): Package[] =>
    names
      .filter((name) => !BUILT_IN[language].has(name))
      .map((name) => ({ language, name: language === 'Python' ? pythonName(name) : name }));
  if (/\.py$/i.test(file))
    return outside(
      'Python',
      pythonImports(text).filter((module) => !isOwn(module)),
    );
  if (/\.[cm]?[jt]s$/i.test(file)) return outside('Node', namesAt(text, NODE_IMPORT));
  if (/(^|\/)requirements\.txt$/i.test(file))
    return outside('Python', namesAt(text, /^([a-z][\w.-]{0,60})(?=[\s[<>=!~;]|$)/gim));
  return /(^|\/)package\.json$/i.test(file) ? outside('Node', dependenciesIn(text)) : [];
}

const pythonName = (name: string): string =>
  (Object.hasOwn(PROVIDERS, name) && PROVIDERS[name]) || name.toLowerCase().replaceAll('_', '-');
