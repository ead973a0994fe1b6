import { app } from 'electron';

/** Chromium keeps one value for a switch, so what the player has given is kept after ours, where it wins. */
function extendSwitch(name: string, separator: string, value: string): void {
  const values = [value, app.commandLine.getSwitchValue(name)];
  app.commandLine.appendSwitch(name, values.filter(Boolean).join(separator));
}

/** Makes Chromium lighter. A version that does not know one of these ignores it. Must be called before the app is ready. */
export function tuneChromium(): void {
  // The network service is idle, so a process of its own would only cost time at launch, and memory.
  extendSwitch('enable-features', ',', 'NetworkServiceInProcess2');
  // In MiB. Frames and searches make only short-lived objects, for which V8 would keep growing this space.
  extendSwitch('js-flags', ' ', '--max-semi-space-size=2');
}
