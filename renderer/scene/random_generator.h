#pragma once

#include <cstdint>
#include <initializer_list>

namespace bloomlab {

/// A seeded generator that, unlike the distributions of <random>, gives the same sequence with every compiler.
class RandomGenerator {
public:
    RandomGenerator(std::initializer_list<int> seeds) {
        for (const int seed : seeds) state_ = generateBits() ^ static_cast<std::uint32_t>(seed);
    }

    /// Returns a value in [0, 1).
    float generateUnitFloat() { return static_cast<float>(generateBits() >> 40U) / (1 << 24); }
    float generateFloat(float minValue, float maxValue) {
        return minValue + (maxValue - minValue) * generateUnitFloat();
    }
    /// Returns a value in [minValue, maxValue].
    int generateInteger(int minValue, int maxValue) {
        return minValue + static_cast<int>(generateBits() % (maxValue - minValue + 1));
    }

private:
    /// Advances the SplitMix64 state.
    std::uint64_t generateBits() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_ = 0;
};

}  // namespace bloomlab
