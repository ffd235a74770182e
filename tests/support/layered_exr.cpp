#include "tests/support/layered_exr.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfMultiPartOutputFile.h>
#include <ImfOutputPart.h>
#include <ImfPartType.h>

#include <array>
#include <map>
#include <vector>

namespace bloomlab::test {

void saveLayeredExr(const std::filesystem::path& path) {
    constexpr int sideLength = 4;
    const std::vector<std::map<std::string, float>> parts = {
        {{"View.AO.R", 0.5f}, {"View.AO.G", 0.5f}, {"View.AO.B", 0.5f}, {"View.Depth.Z", 9}},
        {{"View.Combined.R", 1},
         {"View.Combined.G", 2},
         {"View.Combined.B", 3},
         {"View.Normal.X", -1},
         {"View.Normal.Y", 0},
         {"View.Normal.Z", 1}},
        {{"Far.AO.R", 4}, {"Far.AO.G", 4}, {"Far.AO.B", 4}}};
    std::vector<Imf::Header> headers;
    for (const auto& channels : parts) {
        Imf::Header& header = headers.emplace_back(sideLength, sideLength);
        header.setName(std::to_string(headers.size()));
        header.setType(Imf::SCANLINEIMAGE);
        for (const auto& [name, value] : channels) header.channels().insert(name, Imf::Channel(Imf::FLOAT));
    }
    Imf::MultiPartOutputFile file(path.string().c_str(), headers.data(), static_cast<int>(headers.size()));
    for (int index = 0; const auto& channels : parts) {
        Imf::FrameBuffer frameBuffer;
        std::map<std::string, std::array<float, sideLength>> rows;
        for (const auto& [name, value] : channels) {
            rows[name].fill(value);
            // The slice's y stride is 0, so every scanline reads this row.
            frameBuffer.insert(name, Imf::Slice(Imf::FLOAT, reinterpret_cast<char*>(rows[name].data()), sizeof(float)));
        }
        Imf::OutputPart part(file, index++);
        part.setFrameBuffer(frameBuffer);
        part.writePixels(sideLength);
    }
}

}  // namespace bloomlab::test
