// A profile's files of finished games, as the rows that a sync reads and writes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idIn, keyOf } from '../../core/collection.js';
import { parseJson } from '../../core/schema.js';
import { FINISHED_GAMES } from '../../play/kept-game.js';
import { placeOf } from '../../player/profiles/scope.js';
import { stampOf } from '../../player/sync/reconcile.js';
import type { Rows, RowWrite } from '../../player/sync/rows.js';
import { ignoring } from '../disk-errors.js';
import { replaceFileIf } from '../files.js';
import { FolderTexts } from '../folder-texts.js';
import { writes } from './device.js';
import { fileNameOf, gamesFolder } from './kept-games.js';

interface GameFile {
  readonly name: string;
  readonly content: string;
  /** Undefined for a file that names no game. */
  readonly key: string | undefined;
  readonly text: string;
}

function fieldsIn(text: string): { id?: unknown; record?: { game?: unknown } } {
  const data = parseJson(text, 'game');
  return Object(data.ok ? data.value : null) as object;
}

function gameFile(name: string, content: string): GameFile {
  const { id } = fieldsIn(content);
  const key = typeof id === 'string' ? keyOf(FINISHED_GAMES, id) : undefined;
  return { name, content, key, text: content.trim() };
}

export class GameRows implements Rows {
  private readonly folder = new FolderTexts();
  private listed: ReadonlyMap<string, string> | undefined;
  private byName = new Map<string, GameFile>();
  private byKey = new Map<string, GameFile>();

  constructor(private readonly profile: string) {}

  async read(keys?: readonly string[]): Promise<Map<string, string>> {
    const files = this.files();
    const found = keys?.flatMap((key) => files.get(key) ?? []) ?? [...files.values()];
    return new Map(found.map(({ key, text }) => [key!, text]));
  }

  /** A deleted game's file stays, with only its id and its tombstone. */
  async write(rows: ReadonlyMap<string, RowWrite>): Promise<string[]> {
    const files = this.files();
    return [...rows].flatMap(([key, { text, over }]) => {
      const [id, fields, old] = [idIn(FINISHED_GAMES, key)!, fieldsIn(text), files.get(key)];
      const path = old ? join(gamesFolder(this.profile), old.name) : this.freePath(id, fields);
      const content = `${fields.id === id ? text : JSON.stringify({ ...fields, id })}\n`;
      const isAsRead = (): boolean =>
        ignoring(['ENOENT'], () => readFileSync(path, 'utf8'))?.trim() === over;
      if (!replaceFileIf(path, content, isAsRead)) return key;
      writes.emit('row', placeOf(this.profile, key));
      return [];
    });
  }

  private freePath(id: string, { record }: ReturnType<typeof fieldsIn>): string {
    const name = fileNameOf(typeof record?.game === 'string' ? record.game : 'game', id);
    for (let copy = 1; ; copy++) {
      const path = join(gamesFolder(this.profile), `${name}${copy > 1 ? `-${copy}` : ''}.json`);
      if (!existsSync(path)) return path;
    }
  }

  /** Of two files of one game, the later counts. */
  private files(): ReadonlyMap<string, GameFile> {
    const { texts } = this.folder.list(gamesFolder(this.profile));
    if (texts === this.listed) return this.byKey;
    const before = this.byName;
    [this.listed, this.byName, this.byKey] = [texts, new Map(), new Map()];
    for (const [name, content] of texts) {
      const file =
        before.get(name)?.content === content ? before.get(name)! : gameFile(name, content);
      const other = this.byKey.get(file.key!);
      this.byName.set(name, file);
      if (file.key !== undefined && (!other || stampOf(file.text)! > stampOf(other.text)!))
        this.byKey.set(file.key, file);
    }
    return this.byKey;
  }
}
