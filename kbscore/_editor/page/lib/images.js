// Converting between files, images and canvases.

import { h } from "./dom.js";

const JPEG_QUALITY = 0.92;

export async function loadImage(blob) {
  const image = new Image();
  const url = URL.createObjectURL(blob);
  image.src = url;
  try {
    await image.decode();
    return image;
  } finally {
    setTimeout(() => URL.revokeObjectURL(url), 10_000);
  }
}

/** A new canvas that holds the image at this scale. */
export function canvasOf(image, scale) {
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** @returns {ImageData} */
export const pixelsOf = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);

/** @returns {Promise<Blob>} */
export const blobOf = (canvas, type) => new Promise((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));

/** Three bytes for each pixel: red, green and blue. */
export function rgbBytes({ data, width, height }) {
  const bytes = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    bytes[3 * pixel] = data[4 * pixel];
    bytes[3 * pixel + 1] = data[4 * pixel + 1];
    bytes[3 * pixel + 2] = data[4 * pixel + 2];
  }
  return bytes;
}
