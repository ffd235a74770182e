#include "renderer/scene/model/gltf_file.h"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <utility>

#include "presets/common/error.h"
#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"

namespace bloomlab::gltf {

namespace {

constexpr std::uintmax_t maxGltfFileBytes = 512 * mebibyte;
constexpr int maxJsonDepth = 64;
constexpr std::size_t maxUriLength = 16384;

/// Seeks to the first chunk of a .glb or the start of a .gltf, and returns the length of the JSON in bytes.
std::uintmax_t seekJson(std::istream& file, std::uintmax_t fileBytes) {
    struct {
        std::array<char, 4> magic;
        std::uint32_t version, fileLength, chunkLength, chunkType;
    } header{};
    const bool isHeaderComplete = file.read(reinterpret_cast<char*>(&header), sizeof(header)).good();
    if (std::string_view(header.magic.data(), header.magic.size()) != "glTF") {
        file.clear();
        file.seekg(0);
        return fileBytes;
    }
    if (!isHeaderComplete || header.fileLength > fileBytes)
        throw Error("glTF file is truncated: expected {} bytes, found {}",
                    isHeaderComplete ? std::size_t{header.fileLength} : sizeof(header), fileBytes);
    return header.chunkLength;
}

/// Copies JSON without the contents of its `buffers` and `images` arrays. It rejects nesting beyond `maxJsonDepth`,
/// which would overflow the stack in tinygltf.
class GltfMetadataFilter {
public:
    void processCharacter(char character) {
        const bool isOutsideString = !isInString_;
        if (character == '"' && !isEscaped_) isInString_ = !isInString_;
        isEscaped_ = character == '\\' && !isEscaped_;
        if (isOutsideString && (character == ']' || character == '}') && --depth_ == 1) isSkipping_ = false;
        if (!isSkipping_) json += character;
        if (isSkipping_ && (isInString_ || !isOutsideString)) collectUri(character);
        if (isOutsideString && (character == '[' || character == '{')) enterContainer();
    }

    std::string json;
    /// The JSON string literals of the external URIs in the skipped arrays.
    StringList uris;

private:
    /// `character` is part of a string literal, including its quotes.
    void collectUri(char character) {
        if (literal_.size() < maxUriLength) literal_ += character;
        if (isInString_) return;
        if (isAfterUriKey_ && literal_.size() < maxUriLength && !literal_.starts_with("\"data:"))
            uris.push_back(literal_);
        isAfterUriKey_ = std::exchange(literal_, "") == "\"uri\"";
    }

    void enterContainer() {
        if (++depth_ > maxJsonDepth) throw Error("JSON nesting depth exceeds the limit of {}", maxJsonDepth);
        if (depth_ != 2) return;
        const std::string_view precedingJson = trimString(json, " \t\r\n:[");
        isSkipping_ = precedingJson.ends_with("\"buffers\"") || precedingJson.ends_with("\"images\"");
    }

    int depth_ = 0;
    bool isInString_ = false;
    bool isEscaped_ = false;
    bool isSkipping_ = false;
    std::string literal_;
    bool isAfterUriKey_ = false;
};

/// Material and light extensions are accepted because they affect only shading, for which bloomlab has its own model.
void checkExtensions(const StringList& requiredExtensions) {
    for (const std::string& name : requiredExtensions) {
        if (name.starts_with("KHR_materials_") || name == "KHR_lights_punctual" || name == "KHR_texture_transform" ||
            name == "KHR_mesh_quantization") {
            continue;
        }
        throw Error("required extension {:.80} is not supported; export the model without it", name);
    }
}

bool readExternalFile(std::vector<unsigned char>* contents, std::string* error, const std::string& path,
                      void* /*user*/) {
    try {
        const std::string bytes = readFile(path, maxGltfFileBytes);
        contents->assign(bytes.begin(), bytes.end());
        return true;
    } catch (const Error& exception) {
        *error = exception.what();
        return false;
    }
}

/// Stores the encoded bytes; only images that are drawn are decoded later. An image in a buffer view is not copied,
/// because tinygltf does not check its bounds.
bool storeEncodedImage(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                       int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

/// If `searchedPaths` is not null, each external file is appended to it and treated as missing.
tinygltf::Model parseDocument(const std::string& bytes, const FilePath& path,
                              std::vector<FilePath>* searchedPaths = nullptr) {
    const auto isFilePresent = [](const std::string& filePath, void* paths) {
        if (paths) static_cast<std::vector<FilePath>*>(paths)->emplace_back(filePath);
        return !paths && std::filesystem::is_regular_file(filePath);
    };
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(storeEncodedImage, nullptr);
    // tinygltf's default callbacks would apply shell expansion to paths and open named pipes.
    parser.SetFsCallbacks({.FileExists = isFilePresent,
                           .ExpandFilePath = [](const std::string& filePath, void* /*user*/) { return filePath; },
                           .ReadWholeFile = readExternalFile,
                           .user_data = searchedPaths});
    tinygltf::Model file;
    std::string error;
    std::string warning;
    const std::string baseDirectory = absolute(path).parent_path().string();
    const bool isParsed =
        bytes.starts_with("glTF")
            ? parser.LoadBinaryFromMemory(&file, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                          bytes.size(), baseDirectory)
            : parser.LoadASCIIFromString(&file, &error, &warning, bytes.data(), bytes.size(), baseDirectory);
    checkExtensions(file.extensionsRequired);
    if (!isParsed)
        throw Error("glTF file is incomplete or not valid glTF 2.0: {:.300}", error.substr(0, error.find('\n')));
    return file;
}

GltfMetadataFilter readMetadata(const FilePath& path) {
    std::ifstream file = openFile(path, maxGltfFileBytes);
    GltfMetadataFilter filter;
    std::string block(mebibyte, '\0');
    for (std::uintmax_t remainingBytes = seekJson(file, file_size(path)); remainingBytes > 0 && file;
         remainingBytes -= file.gcount()) {
        file.read(block.data(), static_cast<std::streamsize>(std::min(remainingBytes, mebibyte)));
        for (const char character : std::string_view(block.data(), file.gcount())) filter.processCharacter(character);
    }
    return filter;
}

}  // namespace

tinygltf::Model parseMetadata(const FilePath& path) { return parseDocument(readMetadata(path).json, path); }

std::vector<FilePath> listExternalFiles(const FilePath& path) {
    // A document with only images makes tinygltf decode and resolve each URI as it does when it loads the model.
    StringList images;
    for (const std::string& uri : readMetadata(path).uris) images.push_back(fmt::format(R"({{"uri": {}}})", uri));
    std::vector<FilePath> paths;
    parseDocument(fmt::format(R"({{"asset": {{"version": "2.0"}}, "images": [{}]}})", fmt::join(images, ",")), path,
                  &paths);
    return paths;
}

tinygltf::Model parseFile(const FilePath& path) { return parseDocument(readFile(path, maxGltfFileBytes), path); }

}  // namespace bloomlab::gltf
