"""Pictures as phones save them."""

import struct
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from kbscore import InputError
from kbscore._photo.decode import open_photo
from tests.support import EXAMPLES

PICTURE = Image.open(EXAMPLES / "table.jpg").resize((160, 120))


def saved(picture=PICTURE, format="JPEG", **options):
    data = BytesIO()
    picture.save(data, format, **options)
    return data.getvalue()


@pytest.fixture
def decode(tmp_path):
    def pixels(data):
        (tmp_path / "photo").write_bytes(data)
        return open_photo(str(tmp_path / "photo")).pixels

    return pixels


def test_the_colour_profile_is_applied(decode):
    """In this profile, the red and the blue primary have changed places."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    pixels = decode(saved(format="PNG", icc_profile=swapped))
    assert np.abs(pixels.astype(int) - np.array(PICTURE)[..., ::-1]).max() <= 2


def test_a_broken_colour_profile_is_ignored(decode):
    assert np.array_equal(decode(saved(icc_profile=b"not a profile")), decode(saved()))


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_applied_as_pillow_does(decode, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(exif=exif)
    assert np.array_equal(decode(data), ImageOps.exif_transpose(Image.open(BytesIO(data))))


def test_the_orientation_is_applied_beside_a_tag_of_the_wrong_type(decode):
    orientation = struct.pack("<HHII", 0x0112, 3, 1, 6)
    negative_resolution = struct.pack("<HHII", 0x011A, 10, 1, 38)
    exif = (
        b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + negative_resolution + struct.pack("<Iii", 0, -1, 0)
    )
    assert np.array_equal(decode(saved(exif=exif)), np.rot90(decode(saved()), -1))


def test_unreadable_exif_is_ignored(decode):
    assert np.array_equal(decode(saved(exif=b"Exif\0\0rubbish here")), decode(saved()))


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_marker_but_not_its_pixels(decode, progressive):
    data = saved(progressive=progressive)
    assert np.array_equal(decode(data[:-2]), decode(data))
    with pytest.raises(InputError, match="damaged or incomplete"):
        decode(data[:-500])


def test_other_data_may_stand_in_place_of_the_end_marker(decode):
    assert np.array_equal(decode(saved()[:-2] + np.random.default_rng(1).bytes(50_000)), decode(saved()))


def test_avif(decode):
    assert np.abs(decode(saved(format="AVIF", quality=95)).astype(int) - PICTURE).mean() < 8


def test_an_hdr_heic_is_refused_as_hdr(decode):
    pytest.importorskip("pillow_heif").register_heif_opener()
    with pytest.raises(InputError, match="HDR"):
        decode(saved(format="HEIF", save_nclx_profile=True, color_primaries=9, transfer_characteristics=16))
