// The two ways to get a photo: from the camera, and from the pictures on the device.
//
// Each needs an input of its own. With `capture` a phone opens only the camera, and without it Chrome on Android 14
// and later is reported to offer no camera.

import { FileButton, Icon } from "../ui";
import { _ } from "../words";

interface Props {
  label: string;
  onFile: (file: File) => unknown;
  /** The class of the camera's button. With "icon", it shows no label. */
  class?: string;
}

export const PhotoPicker = ({ label, onFile, class: style }: Props) => (
  <div class="photo-picker">
    <FileButton label={label} onFile={onFile} class={style} accept="image/*" capture="environment">
      <Icon name="camera" />
      {style !== "icon" && label}
    </FileButton>
    <FileButton label={_("Choose a picture")} onFile={onFile} class="icon" accept="image/*">
      <Icon name="picture" />
    </FileButton>
  </div>
);
