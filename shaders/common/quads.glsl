// Maps `threadIndex` to a position in a block of even `width`. Each four threads form a 2 x 2 quad, as fragments do:
// texture units process four threads at once, and take up to 50% longer if their taps lie in a row.
ivec2 mapThreadToQuad(uint threadIndex, uint width) {
    return ivec2((threadIndex & 1u) | ((threadIndex >> 1u) % width & ~1u),
                 (threadIndex >> 1u & 1u) | threadIndex / (2u * width) * 2u);
}
