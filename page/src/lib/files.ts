// Downloads, and converting between files, images and canvases.

import { useEffect, useMemo } from "preact/hooks";

const JPEG_QUALITY = 0.92;

export const withoutExtension = (name: string) => name.replace(/\.\w+$/, "");

export const svgBlob = (markup: string) => new Blob([markup], { type: "image/svg+xml" });

/** An address that lasts for long enough to be loaded once. */
function briefUrl(blob: Blob) {
  const url = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return url;
}

/** An address that lasts for as long as the component shows this blob. */
export function useUrl(blob: Blob) {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

export function download(blob: Blob, name: string) {
  Object.assign(document.createElement("a"), { href: briefUrl(blob), download: name }).click();
}

export async function loadImage(blob: Blob) {
  const image = Object.assign(new Image(), { src: briefUrl(blob) });
  await image.decode();
  return image;
}

export function newCanvas(width = 1, height = 1) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no room for a canvas.");
  return context;
}

export function pixelsOf(source: HTMLImageElement | HTMLVideoElement, scale: number, context = newCanvas()) {
  const size = source instanceof Image ? [source.width, source.height] : [source.videoWidth, source.videoHeight];
  const [width = 1, height = 1] = size.map((side) => Math.max(1, Math.round(side * scale)));
  Object.assign(context.canvas, { width, height });
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export function blobOf(pixels: ImageData, type: "image/jpeg" | "image/png") {
  const context = newCanvas(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return new Promise<Blob>((resolve, reject) => {
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture."))), type, JPEG_QUALITY);
  });
}

/** Three bytes for each pixel: red, green and blue. */
export function rgbBytes({ data, width, height }: ImageData) {
  const bytes = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) bytes[3 * pixel + channel] = data[4 * pixel + channel] ?? 0;
  }
  return bytes;
}
