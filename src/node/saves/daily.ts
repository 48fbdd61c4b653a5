// The daily challenges that were played in the terminal, a file a day.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from '../../core/document.js';
import { StoredDocument, type Slot } from '../../core/stored-document.js';
import { localDay, parseDay, type Day } from '../../session/daily/day.js';
import { DAY_LOG_DOCUMENT, playableLog, type DayLog } from '../../session/daily/log.js';
import { DailySession } from '../../session/daily/session.js';
import { fileSlot, savesFolder } from './slot.js';

const FOLDER = 'daily';

export function today(): Day {
  return localDay(new Date());
}

function dayLogSlot(day: Day): Slot {
  return fileSlot(join(FOLDER, day));
}

export function dailySession(day: Day): DailySession {
  return new DailySession(
    day,
    new StoredDocument(playableLog(day), dayLogSlot(day)),
    () => new Date(),
  );
}

/** Those that can be read. */
export function dayLogs(): DayLog[] {
  const folder = join(savesFolder(), FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => {
    const day = parseDay(file.replace(/\.json$/, ''));
    const log = day.ok ? parseDocument(DAY_LOG_DOCUMENT, dayLogSlot(day.value).read() ?? '') : day;
    return log.ok ? [log.value] : [];
  });
}
