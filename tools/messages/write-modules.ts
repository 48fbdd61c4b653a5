// Writes a typed module in src/messages/compiled for each file of English messages.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compileMessage } from './compile.js';

const [SOURCE, COMPILED] = ['src/messages/en', 'src/messages/compiled'];
const FUNCTIONS = ['formatDate', 'formatNumber', 'formatNumberAs', 'plural'];

function declarationOf(id: string, message: string): string {
  const { parameters, code, isRich } = compileMessage(message);
  const comment = `/** ${message.replaceAll('*/', '* /')} */`;
  if (parameters.size === 0) return `${comment}\nexport const ${id}: string = ${code};`;
  const names = [...parameters.keys()].join(', ');
  const types = [...parameters].map(([name, type]) => `${name}: ${type}`).join('; ');
  const [generic, result] = isRich ? ['<Part,>', '(string | Part)[]'] : ['', 'string'];
  return `${comment}\nexport const ${id} = ${generic}({ ${names} }: { ${types} }): ${result} => ${code};`;
}

function moduleOf(file: string): string {
  const messages = JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>;
  const declarations = Object.entries(messages).map(([id, message]) => {
    try {
      return declarationOf(id, message);
    } catch (error) {
      throw new Error(`${file}, ${id}: ${(error as Error).message}`, { cause: error });
    }
  });
  const code = declarations.join('\n');
  const used = FUNCTIONS.filter((name) => code.includes(`${name}(`));
  const imports = used.length > 0 ? `import { ${used.join(', ')} } from '../format.js';\n` : '';
  return `// Made from ${file}. Edit that file.\n${imports}${code}\n`;
}

const modules = new Map([
  ['locale.ts', `export const LOCALE: string = 'en';\n`],
  ...readdirSync(SOURCE).map(
    (file) => [`${basename(file, '.json')}.ts`, moduleOf(`${SOURCE}/${file}`)] as const,
  ),
]);

mkdirSync(COMPILED, { recursive: true });
for (const name of readdirSync(COMPILED)) if (!modules.has(name)) rmSync(join(COMPILED, name));
for (const [name, code] of modules) {
  const file = join(COMPILED, name);
  // An unchanged file keeps its time, so that caches and watchers leave it alone.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== code) writeFileSync(file, code);
}
