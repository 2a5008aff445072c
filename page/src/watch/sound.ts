// The sound that goes with a warning.

let audio: AudioContext | undefined;

/** A browser plays it only once the user has tapped something. */
export function beep() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.4 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.25, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.7);
}
