#include <libexif/exif-data.h>

#include <memory>

#include "renderer/image/codecs.h"

namespace bloomlab {

namespace {

int readExifOrientation(const FilePath& path) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(exif_data_new_from_file(path.string().c_str()),
                                                                     exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
}

}  // namespace

Image applyExifOrientation(Image image, const FilePath& path) {
    const int orientation = readExifOrientation(path);
    if (orientation < 2 || orientation > 8) return image;
    const bool isTransposed = orientation >= 5;
    const bool isMirroredX = orientation % 4 >= 2;
    const bool isMirroredY = orientation == 3 || orientation == 4 || orientation >= 7;
    const Size size = isTransposed ? Size{image.size.height, image.size.width} : image.size;
    Image result(size);
    forEachPixel(size, [&](int x, int y) {
        result.getPixel(isMirroredX ? size.width - 1 - x : x, isMirroredY ? size.height - 1 - y : y) =
            isTransposed ? image.getPixel(y, x) : image.getPixel(x, y);
    });
    return result;
}

}  // namespace bloomlab
