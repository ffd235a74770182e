#include "app/platform/input/stick_response.h"

#include <glm/glm.hpp>
#include <gtest/gtest.h>

namespace bloomlab::test {
namespace {

TEST(StickResponseTest, AppliesDeadZoneThenCurveThenDiscMapping) {
    const StickResponse response = {.deadZone = 0.2f};
    EXPECT_EQ(applyStickResponse({0.19f, -0.2f}, response), glm::vec2(0));
    EXPECT_LT(distance(applyStickResponse({-0.6f, 0.1f}, response), {-0.125f, 0}), 1e-6);
    EXPECT_LT(distance(applyStickResponse({0.6f, -1}, response),
                       {0.125f * std::sqrt(0.5f), -std::sqrt(1 - 0.125f * 0.125f / 2)}),
              1e-6);
    EXPECT_LT(distance(applyStickResponse({0.6f, 0}, {.deadZone = 0, .exponent = 1}), {0.6f, 0}), 1e-6);
}

TEST(StickResponseTest, DiagonalMagnitudeIsBoundedAndIncreasesContinuously) {
    float previousSpeed = 0;
    for (int percent = 13; percent <= 100; ++percent) {
        const float deflection = percent / 100.0f;
        EXPECT_NEAR(length(applyStickResponse({1, deflection}, {})), 1, 1e-6);
        const float speed = length(applyStickResponse({deflection, -deflection}, {}));
        EXPECT_GT(speed, previousSpeed);
        EXPECT_LT(speed - previousSpeed, 0.03);
        previousSpeed = speed;
    }
}

}  // namespace
}  // namespace bloomlab::test
