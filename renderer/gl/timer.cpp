#include "renderer/gl/timer.h"

#include <chrono>

#include "renderer/gl/device.h"
#include "renderer/gl/handle.h"

namespace bloomlab::gl {

Timing measureGpuTime(const std::function<void()>& workload) {
    const Handle query(glGenQueries, glDeleteQueries);
    glFinish();
    const auto startTime = std::chrono::steady_clock::now();
    glBeginQuery(GL_TIME_ELAPSED, query.getId());
    workload();
    glEndQuery(GL_TIME_ELAPSED);
    glFinish();
    const std::chrono::duration<double, std::micro> wallDuration = std::chrono::steady_clock::now() - startTime;
    GLuint64 gpuNanoseconds = 0;
    glGetQueryObjectui64v(query.getId(), GL_QUERY_RESULT, &gpuNanoseconds);
    return {isSoftwareRenderer() ? wallDuration.count() : static_cast<double>(gpuNanoseconds) / 1000,
            wallDuration.count()};
}

}  // namespace bloomlab::gl
