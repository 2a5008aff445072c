// Having the engine read a photo. The photo is never stored.

import type { Picture } from "../engine/calls";
import { errorMessage } from "../engine/errors";
import { type Extras, enqueue } from "../engine/queue";
import { whileBusy } from "../lib/busy";
import { blobOf, loadImage, pixelsOf, rgbBytes } from "../lib/files";
import type { Point } from "../lib/points";
import { closeDialog, openDialog } from "../navigation";
import { data } from "../store";
import { Dialog, showToast, Waiting } from "../ui";
import { _ } from "../words";
import { CornerDialog } from "./CornerDialog";

/** What a photo is taken for. */
export interface Purpose<Reading> {
  /** The call that reads it. */
  read(picture: Picture, extras: Extras): Promise<Reading>;
  use(reading: Reading, pixels: ImageData): unknown;
  /** What to do with a photo that cannot be read, once its corners have been marked. */
  trace?(pixels: ImageData, corners: Point[]): unknown;
}

export async function openPhoto<Reading>(file: File, purpose: Purpose<Reading>) {
  const { photo_bytes, photo_side } = data().limits;
  if (file.size > photo_bytes) return showToast(_("The picture is over 50 MB."));
  const image = await whileBusy(loadImage(file).catch(() => null));
  if (!image) return showToast(_("This browser cannot open that picture. Try a JPEG or PNG."));
  await readPhoto(pixelsOf(image, Math.min(1, photo_side / Math.max(image.width, image.height))), [], purpose);
}

/** `marks` holds the four corner hexes if the user has tapped them, and is empty otherwise. */
async function readPhoto<Reading>(pixels: ImageData, marks: Point[], purpose: Purpose<Reading>) {
  const { width, height } = pixels;
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const progress = (
    <Dialog title={_("Reading the photo…")} closeLabel={_("Cancel")}>
      <Waiting />
    </Dialog>
  );
  openDialog(progress, () => cancelling.abort());

  let reading: Reading;
  try {
    reading = await enqueue(() => purpose.read({ width, height, marks }, { bytes: rgbBytes(pixels), signal }));
  } catch (error) {
    const picture = await whileBusy(blobOf(pixels, "image/jpeg"));
    if (signal.aborted) return;
    return openDialog(
      <CornerDialog
        reason={errorMessage(error)}
        picture={picture}
        size={[width, height]}
        earlierMarks={marks}
        onRead={(corners) => readPhoto(pixels, corners, purpose)}
        onTrace={purpose.trace && ((corners) => purpose.trace?.(pixels, corners))}
        onAnotherPhoto={(file) => openPhoto(file, purpose)}
      />,
    );
  }
  if (signal.aborted) return;
  closeDialog();
  await purpose.use(reading, pixels);
}
