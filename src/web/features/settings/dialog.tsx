// The settings dialog, which also backs up and restores everything.
import type { VNode } from 'preact';
import type { Settings } from '../../../player/settings.js';
import { isSettingsOpen } from '../../platform/location.js';
import { playSound } from '../../platform/sound.js';
import { settings } from '../../platform/storage/settings.js';
import { Dialog } from '../../ui/dialog.js';
import { Segments, Slider, Switch } from '../../ui/fields.js';
import { Backups } from './backups.js';
import './settings.css';

const VOLUME_STEPS = 10;

function Volume({ label, setting }: { label: string; setting: 'music' | 'sounds' }): VNode {
  const { [setting]: volume, muted } = settings.value;
  const text = volume === 0 ? 'off' : muted ? 'muted' : `${Math.round(volume * 100)}%`;
  const change = (step: number): void => {
    settings.update({ [setting]: step / VOLUME_STEPS, ...(step > 0 && { muted: false }) });
    if (setting === 'sounds') playSound({ type: 'sow', step, store: false });
  };
  return (
    <Slider
      label={`${label}: ${text}`}
      value={Math.round(volume * VOLUME_STEPS)}
      max={VOLUME_STEPS}
      valueText={text}
      onChange={change}
    />
  );
}

type Flag = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

function Toggle({ label, setting }: { label: string; setting: Flag }): VNode {
  const change = (isOn: boolean): void => void settings.update({ [setting]: isOn });
  return <Switch label={label} value={settings.value[setting]} onChange={change} />;
}

/** Every change applies at once, and is remembered. */
export function SettingsDialog(): VNode {
  const { theme, speed, palette } = settings.value;
  return (
    <Dialog title="Settings" wide onClose={() => (isSettingsOpen.value = false)}>
      <div class="settings">
        <div class="settings-column">
          <div class="settings-volumes">
            <Volume label="Music" setting="music" />
            <Volume label="Sounds" setting="sounds" />
          </div>
          <Segments<Settings['theme']>
            label="Theme"
            value={theme}
            options={[
              ['system', 'System'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
            onChange={(theme) => settings.update({ theme })}
          />
          <Segments<Settings['speed']>
            label="Animation speed"
            value={speed}
            options={[
              ['slow', 'Slow'],
              ['normal', 'Normal'],
              ['fast', 'Fast'],
              ['off', 'Off'],
            ]}
            onChange={(speed) => settings.update({ speed })}
          />
          <Toggle label="Letter and number keys" setting="letterKeys" />
          <Backups />
        </div>
        <div class="settings-column">
          <section aria-labelledby="settings-mancala">
            <h3 id="settings-mancala">Mancala</h3>
            <Toggle label="Always show stone counts" setting="showCounts" />
            <Toggle label="Preview the last stone" setting="previewLanding" />
          </section>
          <section aria-labelledby="settings-2048">
            <h3 id="settings-2048">2048</h3>
            <Toggle label="Timer, splits and pace" setting="timer" />
            <Switch
              label="Calm, warm colours"
              value={palette === 'warm'}
              onChange={(isWarm) => settings.update({ palette: isWarm ? 'warm' : 'bright' })}
            />
            <Toggle label="Vim keys, and T for a hint" setting="vimKeys" />
          </section>
        </div>
      </div>
    </Dialog>
  );
}
