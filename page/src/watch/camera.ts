// The camera, and keeping the screen awake while it runs.

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { store } from "../store";

export type CameraState = "starting" | "on" | "insecure" | "refused" | "missing";

/** Show the camera in the video element while `isWanted`. It starts again after a phone call, or a locked screen. */
export function useCamera(video: RefObject<HTMLVideoElement | null>, isWanted: boolean) {
  const state = useSignal<CameraState>(navigator.mediaDevices ? "starting" : "insecure");
  const attempts = useSignal(0);
  const isHidden = useSignal(document.hidden);
  const facingMode = store.camera.value;
  const retry = () => attempts.value++;

  useEffect(() => {
    const note = () => {
      isHidden.value = document.hidden;
    };
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);

  useEffect(() => {
    if (!isWanted || isHidden.value || !navigator.mediaDevices) return;
    state.value = "starting";
    let isStopped = false;
    const opening = navigator.mediaDevices.getUserMedia({ video: { facingMode, width: 1920, height: 1080 } });
    const awake = navigator.wakeLock?.request("screen").catch(() => null);
    opening.then(
      (stream) => {
        if (isStopped || !video.current) return;
        video.current.srcObject = stream;
        for (const track of stream.getTracks()) track.onended = retry;
        state.value = "on";
      },
      (error) => {
        if (!isStopped) state.value = error?.name === "NotAllowedError" ? "refused" : "missing";
      },
    );
    return () => {
      isStopped = true;
      awake?.then((lock) => lock?.release());
      opening.then(stop, () => {});
    };
  }, [isWanted, isHidden.value, facingMode, attempts.value]);

  return { state: state.value, isOn: isWanted && !isHidden.value && state.value === "on", retry };
}

function stop(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}
