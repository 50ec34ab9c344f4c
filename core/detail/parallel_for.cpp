#include "core/detail/parallel_for.h"

#include <oneapi/tbb/parallel_for.h>

namespace sentei::detail {

void parallelFor(int count, const std::function<void(int)>& body) {
    tbb::parallel_for(0, count, body);
}

} // namespace sentei::detail
