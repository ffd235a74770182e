#include "renderer/image/primaries.h"

#include <glm/glm.hpp>
#include <glm/gtx/matrix_operation.hpp>

#include <cmath>

#include "presets/common/error.h"

namespace bloomlab {

namespace {

constexpr Primaries rec709 = {{0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}, {0.3127, 0.3290}};
constexpr Primaries cieXyz = {{1, 0}, {0, 1}, {0, 0}, {1 / 3.0, 1 / 3.0}};

bool arePrimariesNearlyEqual(const Primaries& a, const Primaries& b) {
    return distance(a.red, b.red) + distance(a.green, b.green) + distance(a.blue, b.blue) + distance(a.white, b.white) <
           1e-3;
}

glm::dvec3 convertXyToXyz(glm::dvec2 xy) { return {xy, 1 - xy.x - xy.y}; }
glm::dvec3 computeWhitePoint(const Primaries& primaries) { return convertXyToXyz(primaries.white) / primaries.white.y; }

glm::dmat3 computeRgbToXyzMatrix(const Primaries& primaries) {
    const glm::dmat3 unscaledMatrix(convertXyToXyz(primaries.red), convertXyToXyz(primaries.green),
                                    convertXyToXyz(primaries.blue));
    return unscaledMatrix * glm::diagonal3x3(inverse(unscaledMatrix) * computeWhitePoint(primaries));
}

glm::dmat3 computeBradfordAdaptation(const Primaries& sourcePrimaries) {
    const glm::dmat3 coneResponseMatrix =
        transpose(glm::dmat3(0.8951, 0.2664, -0.1614, -0.7502, 1.7135, 0.0367, 0.0389, -0.0685, 1.0296));
    return inverse(coneResponseMatrix) *
           glm::diagonal3x3((coneResponseMatrix * computeWhitePoint(rec709)) /
                            (coneResponseMatrix * computeWhitePoint(sourcePrimaries))) *
           coneResponseMatrix;
}

}  // namespace

void convertToRec709(Image& image, const Primaries& sourcePrimaries) {
    if (arePrimariesNearlyEqual(sourcePrimaries, rec709)) return;
    const glm::dmat3 adaptationMatrix =
        arePrimariesNearlyEqual(sourcePrimaries, cieXyz) ? glm::dmat3(1) : computeBradfordAdaptation(sourcePrimaries);
    const glm::mat3 conversionMatrix(inverse(computeRgbToXyzMatrix(rec709)) * adaptationMatrix *
                                     computeRgbToXyzMatrix(sourcePrimaries));
    if (!std::isnormal(determinant(conversionMatrix)))
        throw Error("chromaticities are invalid: the color conversion matrix is singular");
    for (glm::vec3& pixel : image.pixels) pixel = conversionMatrix * pixel;
}

}  // namespace bloomlab
